# An autoload that plays steps.json into Godot's own Input as a pad, and prints what the example shows after each step.
extends Node

const AXES = {"lx": JOY_ANALOG_LX, "ly": JOY_ANALOG_LY, "rx": JOY_ANALOG_RX, "ry": JOY_ANALOG_RY, "lt": JOY_ANALOG_L2}
const BUTTONS = {"a": JOY_XBOX_A, "b": JOY_XBOX_B}


func _ready():
	var file = File.new()
	file.open("res://steps.json", File.READ)
	Input.joy_connection_changed(0, true, "Xbox One Controller", "")
	yield(get_tree(), "idle_frame")
	var camera = get_node("/root/Main/Camera")
	for step in parse_json(file.get_as_text()):
		send(step)
		var seconds = 0.0
		var yaw_before = camera.rotation_degrees.y
		for _frame in range(step.frames):
			seconds += get_process_delta_time()
			yield(get_tree(), "idle_frame")
		print("=", to_json({
			"turnDegPerS": wrapf(yaw_before - camera.rotation_degrees.y, -180, 180) / seconds,
			"pitchDeg": camera.rotation_degrees.x,
			"ahead": -camera.translation.z,
			"fov": camera.fov,
			"text": get_node("/root/Main/Menu").text,
		}))
	get_tree().quit()


func send(step):
	for axis in AXES:
		var motion = InputEventJoypadMotion.new()
		motion.axis = AXES[axis]
		motion.axis_value = step.get(axis, 0.0) * (-1 if axis.ends_with("y") else 1)
		Input.parse_input_event(motion)
	for is_pressed in [true, false] if step.has("press") else []:
		var button = InputEventJoypadButton.new()
		button.button_index = BUTTONS[step.press]
		button.pressed = is_pressed
		Input.parse_input_event(button)
