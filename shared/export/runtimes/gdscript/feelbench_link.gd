# The live link: a debug build takes its tuning from a running Feelbench, and shows it what the player does.
#
#   if OS.is_debug_build(): load("res://feelbench/feelbench_link.gd").new(Controls.player, "My game")
#
# Run that once for each player. The game never waits for the studio, and either of them may start first.
# Leave *feelbench_link* out of a release, with its export preset's filter: nothing else loads these files.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

const Feel = preload("feelbench.gd")
const FeelJson = preload("feelbench_json.gd")
const FeelSocket = preload("feelbench_link_socket.gd")
const FeelTuningCheck = preload("feelbench_link_tuning.gd")

const _DEFAULT_PORT = 23335
const _MOST_SAMPLES = 1024
const _LONGEST_NAME = 100

var _hello: String
var _socket
var _frame = StreamPeerBuffer.new()
var _revision := 0  # of the last tuning that came over this connection, or 0
var _told := []  # what the studio was last told, in short


# The player keeps the link for as long as it lives itself.
func _init(player, game_name: String = "") -> void:
	var port = OS.get_environment("FEELBENCH_LINK_PORT").to_int()
	_socket = FeelSocket.new(port if port > 0 and port <= 0xffff else _DEFAULT_PORT)
	var short_name = game_name.left(_LONGEST_NAME)
	_hello = FeelJson.write({"type": "hello", "protocol": 1, "target": "gdscript", "name": short_name})
	if OS.is_debug_build() and player._observer == null:
		player._observer = self


# A tuning that has come counts for this very frame.
func before_update(player) -> void:
	if _socket.dial():
		_socket.send_text(_hello)
		_revision = 0
		_told.clear()
		return  # The studio first hears the state that the game had by itself.
	var message = _socket.receive_newest() if _socket.is_ready() else null
	if message != null:
		_take(player, FeelJson.parse(message))


func after_update(player) -> void:
	# While the studio is behind, frames are dropped. The state is told before the next one that goes.
	if not _socket.is_ready():
		return
	var state = [player._version, player.options.version]
	if state != _told:
		_told = state
		_socket.send_text(FeelJson.write(_state_of(player)))
	_send_frame(player)
	_socket.flush()


# Whole or not at all.
func _take(player, message) -> void:
	var revision = FeelTuningCheck.revision_of(message)
	var fault = FeelTuningCheck.fault_of(message)
	if fault == "":
		player.set_tuning(message)
		_revision = revision
	else:
		push_warning('Feelbench: a tuning was refused, so export again: "%s"' % fault)
		_socket.send_text(FeelJson.write({"type": "refused", "revision": revision, "reason": fault}))


func _state_of(player) -> Dictionary:
	var state = {
		"type": "state",
		"revision": _revision if player.tuning.get("revision", 0) == _revision else 0,
		"vendor": player.pad_id >> 16,
		"product": player.pad_id & 0xffff,
		"family": player.pad_family,
		"profile": player.profile.model,
		"context": player.context.name,
		"options": player.options._nested(),
	}
	for side in [Feel.LEFT, Feel.RIGHT]:
		var stick = player.calibration(side)
		if stick != null:
			state["left" if side == Feel.LEFT else "right"] = {
				"centerX": stick.center_x,
				"centerY": stick.center_y,
				"inner": stick.inner,
				"outer": stick.outer,
				"gateRadii": stick.gate_radii,
			}
	return state


func _send_frame(player) -> void:
	var input = player.input
	_frame.clear()
	_put([_socket.clock_ms(), player.dt_ms, input.left_x, input.left_y, input.right_x, input.right_y])
	_put([input.left_trigger, input.right_trigger, input.mouse_x, input.mouse_y, 1.0 if input.gyro_paused else 0.0])
	for stick in [player.left, player.right]:
		_put([stick.x, stick.y, stick.yaw_deg + stick.flick_deg, stick.pitch_deg])
	_put([player.left_trigger, player.right_trigger, player.mouse.yaw_deg, player.mouse.pitch_deg])
	_put([player.gyro.yaw_deg, player.gyro.pitch_deg, player.sensor.bias.x, player.sensor.bias.y, player.sensor.bias.z])
	for i in range(int(min(input.gyro_count, _MOST_SAMPLES))):
		var sample = input.gyro[i]
		_put([sample.dt_ms, sample.gx, sample.gy, sample.gz, sample.ax, sample.ay, sample.az])
	_socket.send_bytes(_frame.data_array)


func _put(numbers: Array) -> void:
	for number in numbers:
		_frame.put_double(number)
