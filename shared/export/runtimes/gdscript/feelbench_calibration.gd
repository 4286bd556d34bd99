# Measures the sticks of the pad in the player's hands, so that a healthy one need not play with a worn one's zones.
#
#   var calibrator = FeelCalibrator.new()  # this file; to start again, make a new one
#   calibrator.update(player.input, player.dt_ms)  # once a frame, and show calibrator.prompt()
#   if calibrator.phase() == FeelCalibrator.DONE: calibrator.apply_to(player)
#
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

const Feel = preload("feelbench.gd")
const _Maths = Feel._Maths

# What the player is asked to do. From FLICK on there is a result, so a game may stop there; the flicks show how far
# apart a worn stick lands, and so allow a smaller zone. REFUSED: a thumb was on a stick that should have been at rest.
enum { REST, ROLL, LET_GO, FLICK, DONE, REFUSED }

const _PROMPTS = [
	"Let go of both sticks.",
	"Roll each stick around its rim, one way and then the other.",
	"Let go of both sticks again.",
	"Flick each stick and let it spring back, a few times.",
	"Done.",
	"A stick was touched while it should have been at rest. Try again.",
]

# The limits and margins were chosen on simulated worn pads.
const _SETTLE_MS = 400.0  # for the hand to leave the pad
const _FIRST_REST_MS = 1000.0
const _RING_MS = 150.0  # a released stick rings for this long
const _LANDING_MS = 250.0
const _BLOCK_MS = 100.0  # a mean over this long has little of the sensor's noise left, and still shows a thumb
const _STILL_WITHIN = 0.015
const _MOST_NOISE = 0.06
const _FARTHEST_REST = 0.4
const _PUSHED = 0.6
const _LANDS_WITHIN = 0.11  # of the first rest
const _RESTS = 7
const _RAYS = 48
const _LAPS_ONE_WAY = 3
const _INNER_MARGIN = 0.03
const _OUTER_MARGIN = 0.03


# The mean of the samples of one stretch of time, and the box that holds them.
class _Stretch:
	var ms := 0.0
	var x := 0.0
	var y := 0.0
	var _count := 0
	var _min_x := 0.0
	var _max_x := 0.0
	var _min_y := 0.0
	var _max_y := 0.0

	func clear() -> void:
		ms = 0.0
		_count = 0

	func add(sample_x: float, sample_y: float, dt_ms: float) -> void:
		_count += 1
		ms += dt_ms
		x += (sample_x - x) / _count
		y += (sample_y - y) / _count
		_min_x = sample_x if _count == 1 else _Maths.least(_min_x, sample_x)
		_max_x = sample_x if _count == 1 else _Maths.most(_max_x, sample_x)
		_min_y = sample_y if _count == 1 else _Maths.least(_min_y, sample_y)
		_max_y = sample_y if _count == 1 else _Maths.most(_max_y, sample_y)

	# How far the samples reach from the middle of their box.
	func reach() -> float:
		return _Maths.length_of(_max_x - _min_x, _max_y - _min_y) / 2.0


class StickCalibrator:
	var phase := REST
	# Null, or from FLICK on {center_x, center_y, gate_radii, inner, outer}: plain data, which a game can save.
	var result = null

	var _waited_ms := 0.0
	var _was_pushed := false
	var _rest = _Stretch.new()
	var _block = _Stretch.new()
	var _rests_x := []
	var _rests_y := []
	var _noise := 0.0

	# The last point on the rim: its angle, counted in rays, and its radius.
	var _last_ray := 0.0
	var _last_radius := 0.0
	var _points_on_rim := 0
	var _rays_crossed := 0
	# The farthest reach along each ray. A worn rim can be lower one way round than the other.
	var _clockwise := []
	var _counter_clockwise := []

	func _init() -> void:
		for _ray in range(_RAYS):
			_clockwise.append(0.0)
			_counter_clockwise.append(0.0)

	# Takes the raw position: -1..1, Y up.
	func update(x: float, y: float, dt_ms: float) -> void:
		if is_nan(x + y + dt_ms) or is_inf(x + y + dt_ms) or dt_ms <= 0.0 or phase >= DONE:
			return
		if phase == REST:
			_watch_first_rest(x, y, dt_ms)
		elif phase == ROLL:
			_watch_roll(x, y)
		else:
			_watch_landing(x, y, dt_ms)

	# Adds a sample to the present rest. False if the stick has moved.
	func _stays_still(x: float, y: float, dt_ms: float) -> bool:
		_rest.add(x, y, dt_ms)
		_block.add(x, y, dt_ms)
		if _Maths.length_of(x, y) > _FARTHEST_REST or _rest.reach() > _MOST_NOISE:
			return false
		if _block.ms < _BLOCK_MS:
			return true
		_block.clear()
		return _Maths.length_of(_block.x - _rest.x, _block.y - _rest.y) <= _STILL_WITHIN

	func _clear_rest() -> void:
		_rest.clear()
		_block.clear()

	func _await_landing() -> void:
		_was_pushed = true
		_waited_ms = 0.0
		_clear_rest()

	func _keep_rest() -> void:
		_rests_x.append(_rest.x)
		_rests_y.append(_rest.y)
		_noise = _Maths.most(_noise, _rest.reach())
		_was_pushed = false

	func _watch_first_rest(x: float, y: float, dt_ms: float) -> void:
		if _waited_ms < _SETTLE_MS:
			_waited_ms += dt_ms
		elif not _stays_still(x, y, dt_ms):
			phase = REFUSED
		elif _rest.ms >= _FIRST_REST_MS:
			_keep_rest()
			phase = ROLL

	func _watch_roll(raw_x: float, raw_y: float) -> void:
		var x = _Maths.centered(raw_x, _rests_x[0])
		var y = _Maths.centered(raw_y, _rests_y[0])
		var radius = _Maths.length_of(x, y)
		var ray = atan2(y, x) / (2.0 * PI) * _RAYS
		var turn = ray - _last_ray - _RAYS * floor((ray - _last_ray) / _RAYS + 0.5)
		if radius < _PUSHED or abs(turn) > _RAYS / 4.0:
			_points_on_rim = 0
		elif _points_on_rim > 0 and abs(turn) < 0.5:
			return
		# The first point of a roll is still on its way out.
		if _points_on_rim >= 2:
			_cross(turn, _Maths.least(radius, _last_radius))
		if radius >= _PUSHED:
			_points_on_rim += 1
		_last_ray = ray
		_last_radius = radius
		if _is_rim_known():
			phase = LET_GO
			_await_landing()

	# Every ray that the stick has passed since the last point reaches at least this far.
	func _cross(turn: float, radius: float) -> void:
		var reach = _counter_clockwise if turn > 0.0 else _clockwise
		var first = int(ceil(_Maths.least(_last_ray, _last_ray + turn)))
		var end = int(ceil(_Maths.most(_last_ray, _last_ray + turn)))
		for ray in range(first, end):
			var i = (ray + _RAYS) % _RAYS
			reach[i] = _Maths.most(reach[i], radius)
			_rays_crossed += 1

	# The lower of the two ways round, or the only one. 0 where the stick has not been.
	func _rim_at(ray: int) -> float:
		var a = _clockwise[ray]
		var b = _counter_clockwise[ray]
		return _Maths.least(a, b) if a > 0.0 and b > 0.0 else _Maths.most(a, b)

	func _is_rim_known() -> bool:
		var is_one_way_enough = _rays_crossed >= _LAPS_ONE_WAY * _RAYS
		for ray in range(_RAYS):
			var both_ways = _clockwise[ray] > 0.0 and _counter_clockwise[ray] > 0.0
			if not both_ways and not (is_one_way_enough and _rim_at(ray) > 0.0):
				return false
		return true

	func _watch_landing(x: float, y: float, dt_ms: float) -> void:
		if _Maths.length_of(x, y) > _PUSHED:
			_await_landing()
		elif not _was_pushed:
			return
		elif _waited_ms < _RING_MS:
			_waited_ms += dt_ms
		elif not _stays_still(x, y, dt_ms):
			_clear_rest()
		elif _rest.ms >= _LANDING_MS:
			_land()

	func _land() -> void:
		# A thumb can hold a stick still, but not where its spring puts it.
		if _Maths.length_of(_rest.x - _rests_x[0], _rest.y - _rests_y[0]) > _LANDS_WITHIN:
			phase = REFUSED
			result = null
			return
		_keep_rest()
		result = _fit()
		phase = FLICK if _rests_x.size() < _RESTS else DONE

	func _fit() -> Dictionary:
		var count = _rests_x.size()
		var center_x = 0.0
		var center_y = 0.0
		for i in range(count):
			center_x += _rests_x[i] / count
			center_y += _rests_y[i] / count
		var scatter = 0.0
		for i in range(count):
			scatter = _Maths.most(scatter, _Maths.length_of(_rests_x[i] - center_x, _rests_y[i] - center_y))
		var gate_radii = []
		for ray in range(_RAYS):
			gate_radii.append(_rim_at(ray))
		# The next rest may lie beyond those seen. While those are few, an offset or noise is taken as a sign of wear.
		var wear = _Maths.least(0.5 * _Maths.length_of(center_x, center_y) + _noise, 0.05)
		var farthest = 1.3 * scatter + _noise + wear * (_RESTS - count) / (_RESTS - 2)
		# The centre and the gate both magnify what reaches the dead zone.
		var travel = (1.0 - _Maths.most(abs(center_x), abs(center_y))) * gate_radii.min()
		# The rim was measured around the first rest.
		var shift = _Maths.length_of(center_x - _rests_x[0], center_y - _rests_y[0])
		return {
			"center_x": center_x,
			"center_y": center_y,
			"gate_radii": gate_radii,
			"inner": _Maths.least(_INNER_MARGIN + farthest / travel, 0.55),
			"outer": _Maths.least(_OUTER_MARGIN + _noise + shift / 2.0, 0.4),
		}


var left = StickCalibrator.new()
var right = StickCalibrator.new()


# That of the stick which is behind.
func phase() -> int:
	if left.phase == REFUSED or right.phase == REFUSED:
		return REFUSED
	return int(min(left.phase, right.phase))


# In English. Go by phase() for words of your own.
func prompt() -> String:
	return _PROMPTS[phase()]


func update(input, dt_ms: float) -> void:
	left.update(input.left_x, input.left_y, dt_ms)
	right.update(input.right_x, input.right_y, dt_ms)


# False, and nothing changes, while there is no result.
func apply_to(player) -> bool:
	if left.result == null or right.result == null:
		return false
	var has_left = player.set_calibration(Feel.LEFT, left.result)
	return player.set_calibration(Feel.RIGHT, right.result) and has_left
