# The twin of game.c, on the GDScript export.
extends SceneTree

const FeelPlayer = preload("feelbench_player.gd")

var player = FeelPlayer.new()
var input = FeelPlayer.FeelInput.new()
var frame = 0
var last_usec = OS.get_ticks_usec()
var printed = ""


func _initialize():
	Engine.target_fps = int(1000.0 / float(OS.get_cmdline_args()[-1]))
	player.set_pad(0x054c, 0x0ce6)
	player.options.set_value("right.invertY", true)
	player.options.set_value("flickStick", true)
	var radii = []
	for _ray in range(48):
		radii.append(0.98)
	player.set_calibration(1, {"center_x": 0.02, "center_y": -0.01, "inner": 0.1, "outer": 0.05, "gate_radii": radii})
	load("feelbench_link.gd").new(player, 'Test "game"')
	input.left_x = 0.6
	input.right_trigger = 0.7


func _idle(_delta):
	var usec = OS.get_ticks_usec()
	var dt_ms = (usec - last_usec) / 1000.0
	last_usec = usec
	frame += 1
	var angle = frame / 10.0
	var contexts = player.tuning.contexts
	player.set_context(contexts[1 + frame / 40 % (contexts.size() - 1)].name)
	input.clear_movement()
	input.right_x = cos(angle)
	input.right_y = sin(angle)
	input.mouse_x = frame % 7
	for _i in range(2):
		input.add_gyro(dt_ms / 2.0, 20.0 * sin(angle), -30.0, 0.0, 0.0, 1.0, 0.0)
	player.update(input, dt_ms)

	var line = "left %.4f" % player.left.x
	if line != printed:
		printed = line
		print(line)
	if frame % 100 == 0:
		print("frame %d" % frame)
