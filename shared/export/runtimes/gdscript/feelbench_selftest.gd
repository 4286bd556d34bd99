# Checks that the exported code, run by your Godot, agrees with the studio. See feelbench-gdscript.md.
extends SceneTree

const Feel = preload("feelbench.gd")
const FeelCalibrator = preload("feelbench_calibration.gd")
const FeelPlayer = preload("feelbench_player.gd")
const Vectors = preload("feelbench_vectors.gd")

# A row's first column. After each is what the other columns hold, before any expected results.
enum {
	RESET, STICK, CALIBRATED_STICK, TRIGGER, MOUSE, IDS, FAMILY,  # profile, context, side, x, y, dt_ms
	NEW_PLAYER,  # profile, context
	SET_PAD,  # vendor, product, family
	SET_CONTEXT,  # context
	SET_OPTION,  # its place in the table, value
	SET_CALIBRATION,  # side, inner, outer
	GYRO_SAMPLES,  # how many, and the sample
	FRAME,  # dt_ms, both sticks, both triggers, the mouse, whether the gyro is paused
	EXPECT_STICK,  # side
	EXPECT_TURN,
	NEW_CALIBRATOR,
	CALIBRATOR_FRAMES,  # how many, x, y, dt_ms
	EXPECT_CALIBRATION,
	CALIBRATE_GYRO,
}

var unit = Feel.Unit.new()
var stick = Feel.Stick.new()
var mouse = Feel.Mouse.new()
var input = FeelPlayer.FeelInput.new()
var player
var calibrator
var gyro_calibrator
var carried = Vector2.ZERO
var worst = {"pad": 0.0, "mouse": 0.0}


func _initialize() -> void:
	unit.center_x = Vectors.UNIT_CENTER[0]
	unit.center_y = Vectors.UNIT_CENTER[1]
	unit.gate_radii = Vectors.UNIT_RADII
	var count = 0
	for row in Vectors.ROWS:
		count += 1
		if not passes(row):
			print("FAILED at vector %d" % count)
			quit(1)
			return
	print("passed %d vectors; worst error %.10f (pad), %.10f (mouse)" % [count, worst.pad, worst.mouse])
	quit(0)


func passes(row: Array) -> bool:
	if row[0] < NEW_PLAYER:
		return control_passes(row)
	return player_passes(row) if row[0] < NEW_CALIBRATOR else calibration_passes(row)


func control_passes(row: Array) -> bool:
	match row[0]:
		RESET:
			Feel.reset_stick(stick)
			Feel.reset_mouse(mouse)
			carried = Vector2.ZERO
			return true
		STICK, CALIBRATED_STICK:
			Feel.step_stick(stick, row[1], row[2], row[3], row[4], row[5], row[6], null if row[0] == STICK else unit)
			return agrees(row, 7, "pad", [stick.x, stick.y, stick.yaw_deg, stick.pitch_deg])
		TRIGGER:
			return agrees(row, 7, "pad", [Feel.trigger(row[1], row[2], row[3], row[4])])
		MOUSE:
			Feel.step_mouse(mouse, row[2], row[4], row[5], row[6])
			carried += Vector2(mouse.x - mouse.pixels_x, mouse.y - mouse.pixels_y)
			var is_carried = max(abs(carried.x), abs(carried.y)) < 0.501
			return agrees(row, 7, "mouse", [mouse.x, mouse.y, mouse.yaw_deg, mouse.pitch_deg]) and is_carried
		IDS:
			return Feel.profile_for_ids(row[4], row[5]) == row[7]
	return Feel.profile_for_family(row[4]) == row[7]


func player_passes(row: Array) -> bool:
	match row[0]:
		NEW_PLAYER:
			player = FeelPlayer.new()
			gyro_calibrator = FeelPlayer.FeelGyro.GyroCalibrator.new()
			var has_profile = row[1] == 0 or player.set_profile(player.tuning.profiles[row[1]].model)
			return has_profile and (row[2] == 0 or player.set_context(row[2]))
		SET_PAD:
			player.set_pad(row[1], row[2], row[3])
			return player.profile == player.tuning.profiles[row[4]]
		SET_CONTEXT:
			return player.set_context(row[1])
		SET_OPTION:
			set_option(FeelPlayer.FeelOptions.TABLE[row[1]], row[2])
		SET_CALIBRATION:
			var measured = {"center_x": unit.center_x, "center_y": unit.center_y, "gate_radii": unit.gate_radii}
			measured["inner"] = row[2]
			measured["outer"] = row[3]
			return player.set_calibration(row[1], measured)
		GYRO_SAMPLES:
			for _i in range(row[1]):
				input.add_gyro(row[2], row[3], row[4], row[5], row[6], row[7], row[8])
		FRAME:
			play_frame(row)
		EXPECT_STICK:
			var output = player.left if row[1] == Feel.LEFT else player.right
			var pull = player.left_trigger if row[1] == Feel.LEFT else player.right_trigger
			var turns = [output.yaw_deg, output.pitch_deg, output.flick_deg]
			return agrees(row, 2, "pad", [output.x, output.y] + turns + [output.step_x, output.step_y, pull])
		EXPECT_TURN:
			var whole_turns = [player.gyro.yaw_deg, player.gyro.pitch_deg, player.yaw_deg, player.pitch_deg]
			return agrees(row, 1, "mouse", [player.mouse.x, player.mouse.y] + whole_turns)
	return true


func set_option(info: Dictionary, value) -> void:
	if info.kind == "select":
		player.options.set_value(info.key, info.choices[value])
	elif info.kind == "toggle":
		player.options.set_value(info.key, value == 1)
	else:
		player.options.set_value(info.key, value)


func play_frame(row: Array) -> void:
	input.left_x = row[2]
	input.left_y = row[3]
	input.right_x = row[4]
	input.right_y = row[5]
	input.left_trigger = row[6]
	input.right_trigger = row[7]
	input.mouse_x = row[8]
	input.mouse_y = row[9]
	input.gyro_paused = row[10] == 1
	player.update(input, row[1])
	input.clear_movement()


func calibration_passes(row: Array) -> bool:
	match row[0]:
		NEW_CALIBRATOR:
			calibrator = FeelCalibrator.StickCalibrator.new()
			return true
		CALIBRATOR_FRAMES:
			for _i in range(row[1]):
				calibrator.update(row[2], row[3], row[4])
			return calibrator.phase == row[5]
		EXPECT_CALIBRATION:
			var result = calibrator.result
			if result == null:
				return false
			var mean_radius = mean(result.gate_radii)
			return agrees(row, 1, "pad", [result.center_x, result.center_y, result.inner, result.outer, mean_radius])
		CALIBRATE_GYRO:
			var phase = gyro_calibrator.update(player, input)
			input.clear_movement()
			return phase == row[1]
	return false


func mean(values: Array) -> float:
	var sum = 0.0
	for value in values:
		sum += value
	return sum / values.size()


func agrees(row: Array, first_column: int, kind: String, results: Array) -> bool:
	for i in range(results.size()):
		var wanted = row[first_column + i]
		var error = abs(results[i] - wanted) / (max(abs(wanted), 0.01) if kind == "mouse" else 1.0)
		worst[kind] = max(worst[kind], error)
		if not error <= (1e-4 if kind == "mouse" else 1e-5):
			return false
	return true
