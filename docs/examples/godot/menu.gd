# The options menu, built from the exported table, and the stick calibration.
extends Label

const FeelCalibrator = preload("feelbench/feelbench_calibration.gd")
const OPTIONS = preload("feelbench/feelbench_options.gd").TABLE
const SAVE_PATH = "user://controls.cfg"
const CALIBRATE_BUTTON = 0  # the bottom face button
const MENU_BUTTON = 1  # the right one

var is_open := false
var player = Controls.player
var save = ConfigFile.new()
var row := 0
var calibrator = null


func _ready():
	if save.load(SAVE_PATH) == OK:
		player.options.load_text(str(save.get_value("player", "options", "")))
	show_menu(false)


func _input(event):
	var button = event.button_index if event is InputEventJoypadButton and event.pressed else -1
	if button == MENU_BUTTON or event.is_action_pressed("ui_cancel"):
		show_menu(not is_open)
	elif button == CALIBRATE_BUTTON and is_open:
		calibrator = FeelCalibrator.new()


func _process(_delta):
	if not is_open:
		text = "Left trigger: aim.  B or Escape: options."
	elif calibrator != null:
		calibrator.update(player.input, player.dt_ms)
		text = calibrator.prompt() + "\nA: start again.  B: play."
		if calibrator.phase() == FeelCalibrator.DONE and calibrator.apply_to(player):
			calibrator = null
	else:
		row = wrapi(row - player.left.step_y, 0, OPTIONS.size())
		if player.left.step_x != 0:
			adjust(OPTIONS[row], player.left.step_x)
		text = "A: calibrate the sticks.  B: play.\n\n"
		for i in range(row - 5, row + 6):
			var info = OPTIONS[wrapi(i, 0, OPTIONS.size())]
			text += "%s %s: %s   %s\n" % [">" if i == row else " ", info.section, info.label, player.option(info.key)]


func show_menu(opens: bool):
	is_open = opens
	calibrator = null
	Input.set_mouse_mode(Input.MOUSE_MODE_VISIBLE if is_open else Input.MOUSE_MODE_CAPTURED)


func adjust(info: Dictionary, direction: int):
	var value = player.option(info.key)
	if info.kind == "toggle":
		value = not value
	elif info.kind == "select":
		value = info.choices[wrapi(info.choices.find(value) + direction, 0, info.choices.size())]
	else:
		value = (round(value / info.step) + direction) * info.step
	player.options.set_value(info.key, value)
	save.set_value("player", "options", player.options.save_text())
	save.save(SAVE_PATH)
