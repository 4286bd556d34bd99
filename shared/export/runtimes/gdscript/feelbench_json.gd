# JSON for saved options and the live link, the same in Godot 3 and 4.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

const _MOST_DEPTH = 500  # each point of a curve counts as a level


# Null for text that is not JSON.
static func parse(text: String):
	text = text.trim_prefix("\ufeff")
	if not _is_shallow(text):
		return null
	if Engine.has_singleton("JSON"):  # Godot 3
		var parsed = Engine.get_singleton("JSON").call("parse", text)
		return parsed.result if parsed.error == OK else null
	var parser = ClassDB.call("instantiate", "JSON")
	return parser.data if parser.parse(text) == OK else null


# Godot 3's own writer keeps few digits, and leaves control characters as they are.
static func write(value) -> String:
	var parts = []
	match typeof(value):
		TYPE_DICTIONARY:
			for key in value:
				parts.append(_quoted(key) + ":" + write(value[key]))
			return "{" + _joined(parts) + "}"
		TYPE_ARRAY:
			for item in value:
				parts.append(write(item))
			return "[" + _joined(parts) + "]"
		TYPE_STRING:
			return _quoted(value)
		TYPE_BOOL:
			return "true" if value else "false"
	return ("%.12f" % value).rstrip("0").rstrip(".")


static func is_finite_number(value) -> bool:
	return (value is float or value is int) and not is_nan(value) and not is_inf(value)


static func _joined(parts: Array) -> String:
	var text = ""
	for part in parts:
		text += part if text == "" else "," + part
	return text


static func _quoted(value: String) -> String:
	value = value.replace("\\", "\\\\").replace('"', '\\"')
	for code in range(1, 32):
		value = value.replace(char(code), "\\u%04x" % code)
	return '"' + value + '"'


# Brackets that nest thousands deep overflow the stack of Godot 3's parser.
static func _is_shallow(text: String) -> bool:
	# With the escapes gone, every other piece lies outside the strings.
	var pieces = text.replace("\\\\", "").replace('\\"', "").split('"')
	var depth = 0
	for i in range(0, pieces.size(), 2):
		depth += pieces[i].count("[") + pieces[i].count("{")
		if depth > _MOST_DEPTH:
			return false
		depth -= pieces[i].count("]") + pieces[i].count("}")
	return true
