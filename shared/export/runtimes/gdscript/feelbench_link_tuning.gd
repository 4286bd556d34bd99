# Checks that this export can run a tuning that came over the live link. A part of feelbench_link.gd.
# A fault is "" if there is none. Else it is the path to it, if it lies inside the value, and then words.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

const FeelJson = preload("feelbench_json.gd")

const _INVALID = " is not valid"
const _MOST_ENTRIES = 257
const _ANY_NUMBER = 1 << 30  # of items

# The least and the most.
const _WHOLE_NUMBERS = {
	"integer": [1, 256],
	"id": [0, 0xffffffff],
	"revision": [0, 0x7fffffff],
	# <familyRange>
	# </familyRange>
}

# The items' shape, and their fewest and most.
const _LISTS = {
	"profiles": ["profile", 1, _MOST_ENTRIES],
	"contexts": ["context", 1, _MOST_ENTRIES],
	"numbers": ["number", 1, _ANY_NUMBER],
	"ids": ["id", 0, _ANY_NUMBER],
	"curve": ["point", 2, _ANY_NUMBER],
	"point": ["number", 2, 2],
}

# Each field's shape: a name, or a list of choices. A record that comes in several kinds has an entry for each.
const _RECORDS = {
	"message": {
		"required": {"type": ["tuning"], "revision": "revision", "profiles": "profiles", "contexts": "contexts"},
		"optional": {},
	},
	# <records>
	# </records>
}


# Why the message cannot be taken, or "".
static func fault_of(message) -> String:
	var fault = _fault(message, "message")
	return "the message" + fault if fault.begins_with(" ") else fault.trim_prefix(".")


# 0 if it cannot be read.
static func revision_of(message) -> int:
	return int(message.revision) if message is Dictionary and _fault(message.get("revision"), "revision") == "" else 0


static func _fault(value, shape) -> String:
	if shape is Array:
		return _unless(value is String and shape.has(value))
	if shape == "number":
		return _unless(FeelJson.is_finite_number(value))
	if shape == "boolean":
		return _unless(value is bool)
	if shape == "text":
		return _unless(value is String)
	if _WHOLE_NUMBERS.has(shape):
		var ends = _WHOLE_NUMBERS[shape]
		var is_whole = FeelJson.is_finite_number(value) and value == floor(value)
		return _unless(is_whole and value >= ends[0] and value <= ends[1])
	if _LISTS.has(shape):
		return _list_fault(value, shape)
	return _record_fault(value, shape) if value is Dictionary else _INVALID


static func _unless(is_valid: bool) -> String:
	return "" if is_valid else _INVALID


static func _list_fault(value, shape: String) -> String:
	var list = _LISTS[shape]
	if not (value is Array and value.size() >= list[1] and value.size() <= list[2]):
		return _INVALID
	for i in range(value.size()):
		var fault = _fault(value[i], list[0])
		if fault != "":
			return "[%d]%s" % [i, fault]
		if shape == "curve" and i > 0 and value[i][0] <= value[i - 1][0]:
			return _INVALID
	return ""


static func _record_fault(value: Dictionary, shape: String) -> String:
	var record = _RECORDS[shape]
	if record.required.has("kind") and value.get("kind") is String:
		record = _RECORDS.get(shape + " " + value.kind, record)
	for key in record.required:
		var fault = _fault(value[key], record.required[key]) if value.has(key) else " is missing"
		if fault != "":
			return "." + key + fault
	for key in value:
		if record.required.has(key):
			continue
		var fault = _fault(value[key], record.optional[key]) if record.optional.has(key) else " is unknown"
		if fault != "":
			return "." + key.left(40) + fault
	return ""
