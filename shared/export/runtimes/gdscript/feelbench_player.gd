# One player's input, from the raw pad and mouse to movement, turn, triggers and menu steps. Without the autoload:
#
#   var player = FeelPlayer.new()  # this file; one for each player
#   player.set_pad(vendor, product)
#   player.set_context("on foot")
#   player.update(input, dt_ms)  # once a frame; then read player.left.x, player.yaw_deg...
#
# Input passes through the pad's profile, the game's context and the player's options. A frame makes no objects.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

const Feel = preload("feelbench.gd")
const FeelBlend = preload("feelbench_blend.gd")
const FeelButtons = preload("feelbench_steps_and_flick.gd")
const FeelGyro = preload("feelbench_gyro.gd")
const FeelInput = preload("feelbench_input.gd")
const FeelJson = preload("feelbench_json.gd")
const FeelOptions = preload("feelbench_options.gd")

# From ids, 0xVVVVPPPP, to the family of a pad that Feelbench knows.
const _KNOWN_PADS = {
	# <knownPads>
	# </knownPads>
}


class _StickOutput:
	var x := 0.0  # X right and Y up, at most 1 long
	var y := 0.0
	var yaw_deg := 0.0  # turned right and up in this frame, by the look stage
	var pitch_deg := 0.0
	var flick_deg := 0.0  # turned right in this frame, by flick stick
	var step_x := 0  # a move through a menu: -1, 0 or 1, with Y up
	var step_y := 0

	# With Y down, as Input.get_vector gives it.
	func vector() -> Vector2:
		return Vector2(x, -y)


# All that belongs to the left or the right. The options' keys are put together once, so that a frame makes no strings.
class _Hand:
	var side: int
	var stick: String
	var trigger: String
	var stick_zone: Dictionary
	var trigger_zone: Dictionary
	var option_keys := {}
	var calibration = null
	var pad = Feel._PadStick.new()
	var flick = FeelButtons._Flick.new()
	var steps = FeelButtons._Steps.new()

	func _init(own_side: int) -> void:
		side = own_side
		stick = "left" if side == Feel.LEFT else "right"
		trigger = stick + "Trigger"
		stick_zone = {"inner": stick + ".innerDeadZone", "outer": stick + ".outerDeadZone"}
		trigger_zone = {"inner": trigger + ".innerDeadZone", "outer": trigger + ".outerDeadZone"}
		for option in ["exponent", "scaleX", "scaleY", "invertX", "invertY"]:
			option_keys[option] = stick + "." + option


# The last frame's results.
var left = _StickOutput.new()
var right = _StickOutput.new()
var left_trigger := 0.0
var right_trigger := 0.0
var mouse = Feel.Mouse.new()
var gyro = FeelGyro._Aim.new()
var yaw_deg := 0.0  # the camera's whole turn, right and up: both sticks, the mouse and the gyro
var pitch_deg := 0.0

# What the last frame was given.
var input = FeelInput.new()
var dt_ms := 0.0

var options = FeelOptions.new()  # may be changed at any time
var sensor = FeelGyro._Sensor.new()  # the pad's gyro: its bias, and which way is up

# To read. The set_ functions change them.
var tuning = Feel.EXPORTED_TUNING
var profile = Feel._PROFILES[0]
var context = Feel._CONTEXTS[0]
var pad_id := 0  # 0xVVVVPPPP
var pad_family := 0

var _observer = null  # told of each frame, as the live link is
var _version := 0  # rises with every change of pad, profile, context, tuning or calibration
var _named_model := ""
var _last_misspelt = null
var _has_played := false
var _hands = [_Hand.new(Feel.LEFT), _Hand.new(Feel.RIGHT)]
var _blend = FeelBlend.new()
var _zone = {"inner": 0.0, "outer": 0.0}


# It starts in the tuning's first context, with the profile for any other pad.
func _init() -> void:
	set_tuning(Feel.EXPORTED_TUNING)


# Call when the player takes up a pad; give 0 for what is not known. The last pad's calibration is dropped.
func set_pad(vendor: int, product: int, family: int = 0) -> void:
	pad_id = vendor << 16 | product
	pad_family = _KNOWN_PADS.get(pad_id, family)
	_named_model = ""
	_choose_profile()
	sensor = FeelGyro._Sensor.new()
	for hand in _hands:
		hand.calibration = null
		hand.pad.reset()


# Overrules the look-up until the next pad. A name that the tuning lacks is reported, and changes nothing.
func set_profile(model: String) -> bool:
	if Feel._index_of(tuning.profiles, "model", model) == 0:
		return _refuse("profile", model)
	_named_model = model
	_choose_profile()
	return true


# Blends to that context over its transition; calling it in every frame is fine.
# A name that the tuning lacks is reported, and the player stays in the context that it was in.
func set_context(name_or_constant) -> bool:
	var name = Feel._entry(Feel._CONTEXTS, name_or_constant).name if name_or_constant is int else str(name_or_constant)
	var index = Feel._index_of(tuning.contexts, "name", name)
	if index == 0:
		return _refuse("context", str(name_or_constant))
	if name == context.name:
		return true
	context = tuning.contexts[index]
	_version += 1
	for hand in _hands:
		if not context[hand.stick].has("steps"):
			hand.steps.is_held = false
	mouse._switch_to(context)
	if _has_played:
		_blend.switch_to(context)
	else:
		_blend.jump_to(context)
	return true


# Plays on with another tuning. The profile and context are found again; options and calibration stay.
func set_tuning(new_tuning: Dictionary) -> void:
	tuning = new_tuning
	_choose_profile()
	var index = Feel._index_of(tuning.contexts, "name", context.name)
	if index == 0 and context.name != "" and _has_played:
		_refuse("context", context.name)
	context = Feel._entry(tuning.contexts, index if index > 0 else 1)
	_blend.jump_to(context)
	mouse._retune(context)


# Takes a result of feelbench_calibration.gd, whose zones replace the profile's radial ones.
# False, and the stick goes uncalibrated, for null or for numbers that no stick has, as from a damaged save.
func set_calibration(side: int, stick) -> bool:
	_hands[side].calibration = stick if _is_sound(stick) else null
	_version += 1
	return _hands[side].calibration != null


func calibration(side: int):
	return _hands[side].calibration


# The value in force, for a menu to show: the player's own, else the option's default, else the tuning's.
func option(key: String):
	if key == "gyro.space" and options.get_value(key) == null:
		return _tuned_space()
	for hand in _hands:
		for end in ["inner", "outer"]:
			if key == hand.stick_zone[end]:
				return _stick_zone(hand)[end]
			if key == hand.trigger_zone[end]:
				return _trigger_zone(hand)[end]
	return options.get_value(key)


# Whether the pad's sensors are worth switching on.
func uses_gyro() -> bool:
	for each in tuning.contexts:
		if each.has("gyro"):
			return options.get_value("gyro.enabled")
	return false


# Call once a frame, whether anything moved or not, with a FeelInput. Input that is not finite counts as 0.
func update(raw, frame_ms: float) -> void:
	var left_hand = _hands[Feel.LEFT]
	var right_hand = _hands[Feel.RIGHT]
	if _observer != null:
		_observer.before_update(self)
	_has_played = true
	input._copy_from(raw)
	dt_ms = Feel._Maths.duration(frame_ms)
	_blend.advance(dt_ms)

	_read_stick(left_hand, input.left_x, input.left_y)
	_read_stick(right_hand, input.right_x, input.right_y)
	var is_swapped = options.get_value("swapSticks")
	_play_stick(left_hand, right_hand.pad if is_swapped else left_hand.pad, left)
	_play_stick(right_hand, left_hand.pad if is_swapped else right_hand.pad, right)
	left_trigger = _play_trigger(left_hand, input.left_trigger)
	right_trigger = _play_trigger(right_hand, input.right_trigger)
	_play_mouse()
	_play_gyro()

	yaw_deg = left.yaw_deg + left.flick_deg + right.yaw_deg + right.flick_deg + mouse.yaw_deg + gyro.yaw_deg
	pitch_deg = left.pitch_deg + right.pitch_deg + mouse.pitch_deg + gyro.pitch_deg
	if _observer != null:
		_observer.after_update(self)


# The profile that lists the pad's ids, else the first of its family, else the one for any other pad.
func _choose_profile() -> void:
	var index = Feel._index_of(tuning.profiles, "model", _named_model)
	if index == 0:
		index = Feel._index_with_id(tuning.profiles, pad_id)
	if index == 0:
		index = Feel._index_of(tuning.profiles, "family", pad_family)
	profile = tuning.profiles[index]
	_version += 1


# A game may set a name in every frame, so a repeated mistake is reported once.
func _refuse(what: String, name: String) -> bool:
	if name != _last_misspelt:
		Feel._report(what, name)
	_last_misspelt = name
	return false


func _is_sound(stick) -> bool:
	if not (stick is Dictionary and stick.get("gate_radii") is Array):
		return false
	for radius in stick.gate_radii:
		if not FeelJson.is_finite_number(radius) or radius < 0.1 or radius > 2.0:
			return false
	for key in ["center_x", "center_y", "inner", "outer"]:
		if not FeelJson.is_finite_number(stick.get(key)) or abs(stick[key]) >= 1.0:
			return false
	return stick.inner >= 0.0 and stick.outer >= 0.0 and stick.inner + stick.outer < 1.0


# A menu has no gyro aim of its own.
func _tuned_space() -> String:
	for candidate in [context] + tuning.contexts:
		if candidate.has("gyro"):
			return candidate.gyro.space
	return "player"


# What an axis is multiplied by, for its scale and its inversion together.
func _factor(scale_key: String, invert_key: String) -> float:
	return options.get_value(scale_key) * (-1.0 if options.get_value(invert_key) else 1.0)


# The player's zones where those are set. Some travel is always left. It is valid until the next call.
func _zone_of(keys: Dictionary, tuned: Dictionary) -> Dictionary:
	_zone["inner"] = options._values.get(keys.inner, tuned.inner)
	_zone["outer"] = options._values.get(keys.outer, tuned.outer)
	if _zone.inner + _zone.outer >= 1.0:
		_zone["outer"] = (1.0 - _zone.inner) / 2.0
	return _zone


func _stick_zone(hand: _Hand) -> Dictionary:
	if hand.calibration != null:
		return _zone_of(hand.stick_zone, hand.calibration)
	return _zone_of(hand.stick_zone, profile[hand.stick].get("radialDeadZone", Feel._NO_ZONE))


func _trigger_zone(hand: _Hand) -> Dictionary:
	return _zone_of(hand.trigger_zone, profile[hand.trigger].get("deadZone", Feel._NO_ZONE))


# One physical stick, through its calibration and the profile.
func _read_stick(hand: _Hand, x: float, y: float) -> void:
	hand.pad.step(profile[hand.stick], _stick_zone(hand), hand.calibration, x, y, dt_ms)


# Where a context has both a look and a flick, the player's choice runs.
func _flick_of(stages: Dictionary):
	return stages.get("flick") if not stages.has("look") or options.get_value("flickStick") else null


# One of the game's sticks. Flick and menu steps cannot be mixed, so they follow the current context alone.
func _play_stick(hand: _Hand, stick, output: _StickOutput) -> void:
	var current = context[hand.stick]
	output.flick_deg = hand.flick.step(_flick_of(current), stick, dt_ms)

	output.x = 0.0
	output.y = 0.0
	output.yaw_deg = 0.0
	output.pitch_deg = 0.0
	for i in range(_blend.count):
		var layer = _blend.layers[i]
		var stages = layer.context[hand.stick]
		var shaped = layer.sticks[hand.side]
		shaped.shape(stick, stages, options.get_value(hand.option_keys.exponent))
		shaped.turn(stages.get("look") if _flick_of(stages) == null else null, dt_ms)
		output.x += layer.weight * shaped.direction_x * shaped.length
		output.y += layer.weight * shaped.direction_y * shaped.length
		output.yaw_deg += layer.weight * shaped.yaw_deg
		output.pitch_deg += layer.weight * shaped.pitch_deg

	var fires = hand.steps.fires(current.get("steps"), output.x, output.y, dt_ms)
	output.step_x = hand.steps.step_x() if fires else 0
	output.step_y = hand.steps.step_y() if fires else 0
	var factor_x = _factor(hand.option_keys.scaleX, hand.option_keys.invertX)
	var factor_y = _factor(hand.option_keys.scaleY, hand.option_keys.invertY)
	output.x *= sign(factor_x)
	output.y *= sign(factor_y)
	output.yaw_deg *= factor_x
	output.pitch_deg *= factor_y


func _play_trigger(hand: _Hand, raw_pull: float) -> float:
	var pull = Feel._Maths.past_dead_zone(Feel._Maths.finite(raw_pull), _trigger_zone(hand))
	var output = 0.0
	for i in range(_blend.count):
		var layer = _blend.layers[i]
		output += layer.weight * Feel._Curves.reshape(layer.context[hand.trigger].get("sensitivityCurve"), pull)
	return output


# New movement goes through the current context's smoothing, and then every context's sensitivity, mixed.
func _play_mouse() -> void:
	var accelerates = options.get_value("mouse.acceleration")
	mouse._smooth(options.get_value("mouse.smoothing"), input.mouse_x, input.mouse_y, dt_ms)
	for i in range(_blend.count):
		mouse._scale(_blend.layers[i].context.mouse.sensitivity, _blend.layers[i].weight, accelerates)
	var factor_x = _factor("mouse.scaleX", "mouse.invertX")
	var factor_y = _factor("mouse.scaleY", "mouse.invertY")
	mouse._finish(factor_x, factor_y, accelerates, dt_ms)


# Every sample is calibrated, and then turned into aim by each context that counts.
func _play_gyro() -> void:
	var is_aiming = options.get_value("gyro.enabled") and not input.gyro_paused
	var chosen_space = options.get_value("gyro.space")
	for k in range(input.gyro_count):
		var sample = input.gyro[k]
		sensor._step(sample, profile.gyro.autoCalibrate)
		for i in range(_blend.count):
			var aim = _blend.layers[i].context.get("gyro")
			if is_aiming and aim != null:
				var space = aim.space if chosen_space == null else chosen_space
				gyro._add(sensor, aim, space, _blend.layers[i].weight * sample.dt_ms)
	gyro._finish(_factor("gyro.scaleX", "gyro.invertX"), _factor("gyro.scaleY", "gyro.invertY"), dt_ms)
