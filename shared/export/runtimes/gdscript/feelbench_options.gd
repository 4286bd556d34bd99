# The player's options: what a game's options menu sets and saves. Build the menu from TABLE.
# With nothing set, they give exactly the tuning.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

const Feel = preload("feelbench.gd")
const FeelJson = preload("feelbench_json.gd")

# A "toggle" is a bool, a "number" lies from "min" to "max", and a "select" is one of its "choices".
# With no "default", the tuning's own value holds until the player sets one: see the player's option().
const TABLE = [
	# <options>
	# </options>
]

var version := 0  # rises with every change, so a game can tell when to save

var _values := {}
var _info_by_key := {}


func _init() -> void:
	for info in TABLE:
		_info_by_key[info.key] = info


# A number out of range is clamped. One that is not finite, or a value of the wrong kind, is ignored.
func set_value(key: String, value) -> void:
	if not _info_by_key.has(key):
		Feel._report("option", key)
		return
	var kept = _accepted(_info_by_key[key], value)
	if kept != null and kept != _values.get(key):
		_values[key] = kept
		version += 1


func clear(key: String) -> void:
	if _values.erase(key):
		version += 1


# The player's value, else the option's default, else null.
func get_value(key: String):
	if _values.has(key):
		return _values[key]
	if _info_by_key.has(key):
		return _info_by_key[key].get("default")
	Feel._report("option", key)
	return null


# The options that are set, as JSON that `feelbench replay --player` reads too.
func save_text() -> String:
	return FeelJson.write(_nested())


# Replaces all the options. An unknown key or a value of the wrong kind is passed over, so a save from any other
# export loads. False, with nothing set, if the text is not a JSON object.
func load_text(json: String) -> bool:
	var saved = FeelJson.parse(json)
	for info in TABLE:
		var value = saved
		for name in info.key.split("."):
			value = value.get(name) if value is Dictionary else null
		clear(info.key)
		set_value(info.key, value)
	return saved is Dictionary


func _nested() -> Dictionary:
	var nested = {}
	for info in TABLE:
		if not _values.has(info.key):
			continue
		var path = info.key.split(".")
		if path.size() == 1:
			nested[info.key] = _values[info.key]
		else:
			nested[path[0]] = nested.get(path[0], {})
			nested[path[0]][path[1]] = _values[info.key]
	return nested


func _accepted(info: Dictionary, value):
	if info.kind == "toggle":
		return value if value is bool else null
	if info.kind == "select":
		return value if value is String and info.choices.has(value) else null
	return Feel._Maths.within(value, info["min"], info["max"]) if FeelJson.is_finite_number(value) else null
