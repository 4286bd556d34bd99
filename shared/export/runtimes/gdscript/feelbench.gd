# A game's tuning, and the stick, trigger and mouse stages that run it. Exported by Feelbench, for Godot 3 and 4.
# Most games use it through the autoload, feelbench_autoload.gd: see feelbench-gdscript.md.
# To change a number, change the tuning and export again. Names that start with _ are private to the export.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

# <constants>
# </constants>

enum { LEFT, RIGHT }

# ---- This game's tuning. It is plain data, as JSON can hold it. ----

# The first entry serves any other pad. An id is 0xVVVVPPPP.
const _PROFILES = [
	# <profiles>
	# </profiles>
]

# The first entry has no name and no stages.
const _CONTEXTS = [
	# <contexts>
	# </contexts>
]

const EXPORTED_TUNING = {"profiles": _PROFILES, "contexts": _CONTEXTS}

# ---- Maths. The stages avoid Vector2: in its 32 bits, a steep curve or a threshold would not match the studio. ----

const _NO_ZONE = {"inner": 0.0, "outer": 0.0}
const _MOST_CONTEXTS = 4  # that can count at once, after switches in quick succession


class _Maths:
	# Godot 3's own min, max and clamp round to 32 bits.
	static func least(a: float, b: float) -> float:
		return a if a < b else b

	static func most(a: float, b: float) -> float:
		return a if a > b else b

	static func within(value: float, lowest: float, highest: float) -> float:
		return most(lowest, least(value, highest))

	# NaN, and whatever would overflow when squared, count as 0.
	static func finite(value: float) -> float:
		return value if abs(value) < 1e100 else 0.0

	# A step too short to divide by counts as none.
	static func duration(ms: float) -> float:
		return ms if finite(ms) > 1e-9 else 0.0

	static func length_of(x: float, y: float) -> float:
		return sqrt(x * x + y * y)

	# Counter-clockwise from +X, at least 0 and less than 360.
	static func angle_deg(x: float, y: float) -> float:
		var deg = atan2(y, x) * (180.0 / PI)
		return deg if deg >= 0.0 else fmod(deg + 360.0, 360.0)

	static func centered(value: float, rest: float) -> float:
		return (value - rest) / (1.0 - rest if value > rest else 1.0 + rest)

	static func past_dead_zone(length: float, zone: Dictionary) -> float:
		if length <= zone.inner or length == 0.0:
			return 0.0
		var travel = 1.0 - zone.outer - zone.inner
		return (length - zone.inner) / travel if length - zone.inner < travel else 1.0

	# What a lag of lag_ms pays in a step, of what earlier steps left owing and of the step's own movement.
	static func fixed_lag(lag_ms: float, owed: float, moved: float, dt_ms: float) -> float:
		if lag_ms == 0.0:
			return owed + moved
		if dt_ms == 0.0:
			return 0.0
		var lags = dt_ms / lag_ms
		# For a very short step, the start of the series keeps the digits that the subtraction would lose.
		var owed_share = lags * (1.0 - lags / 2.0) if lags < 1e-5 else 1.0 - exp(-lags)
		return owed * owed_share + moved * (1.0 - lag_ms / dt_ms * owed_share)


# A curve is a monotone cubic spline (PCHIP) through [input, output] points. Segment i runs from point i to the next.
class _Curves:
	# A stick or trigger at rest stays at rest, wherever its curve starts. The curve may be null.
	static func reshape(curve, length: float) -> float:
		return at(curve, length) if curve != null and length > 0.0 else length

	static func factor_at(curve, input: float) -> float:
		return at(curve, input) if curve != null else 1.0

	static func at(curve: Array, input: float) -> float:
		var i = curve.size() - 1
		while i > 0 and input < curve[i][0]:
			i -= 1
		var offset = input - curve[i][0]
		if i == curve.size() - 1 or offset <= 0.0:
			return curve[i][1]
		var t = offset / width(curve, i)
		var mean = secant(curve, i)
		var from = slope_at(curve, i)
		var to = slope_at(curve, i + 1)
		return curve[i][1] + offset * (from + t * (3.0 * mean - 2.0 * from - to + t * (from + to - 2.0 * mean)))

	static func width(curve: Array, i: int) -> float:
		return curve[i + 1][0] - curve[i][0]

	static func secant(curve: Array, i: int) -> float:
		return (curve[i + 1][1] - curve[i][1]) / width(curve, i)

	static func slope_at(curve: Array, point: int) -> float:
		var last = curve.size() - 1
		if last == 1:
			return secant(curve, 0)
		if point == 0:
			return end_slope(curve, 0, 1)
		if point == last:
			return end_slope(curve, last - 1, last - 2)
		# A weighted harmonic mean of the secants on either side, and 0 at a peak.
		var before = width(curve, point - 1)
		var after = width(curve, point)
		var a = secant(curve, point - 1)
		var b = secant(curve, point)
		if a * b <= 0.0:
			return 0.0
		return 3.0 * (before + after) * a * b / ((2.0 * after + before) * b + (after + 2.0 * before) * a)

	# From the two segments at that end, limited so that the curve does not overshoot.
	static func end_slope(curve: Array, outer: int, inner: int) -> float:
		var outer_width = width(curve, outer)
		var inner_width = width(curve, inner)
		var a = secant(curve, outer)
		var b = secant(curve, inner)
		var slope = ((2.0 * outer_width + inner_width) * a - outer_width * b) / (outer_width + inner_width)
		if slope * a <= 0.0:
			return 0.0
		return 3.0 * a if a * b < 0.0 and abs(slope) > 3.0 * abs(a) else slope


# ---- A stick's stages ----


# One physical stick's calibration: where it rests, and its rim's radii at equal angles from +X (or none).
class Unit:
	var center_x := 0.0
	var center_y := 0.0
	var gate_radii := []


# Most stages change only a stick's length, so that is kept apart from its direction.
class _Polar:
	var length := 0.0
	var direction_x := 0.0  # 1 long, unless the stick is at rest
	var direction_y := 0.0


# One physical stick, through a profile's stages.
class _PadStick extends _Polar:
	enum { IDLE, PUSHED, RETURNING, SWINGING }
	const RETURN_MS = 50.0  # a slower return is a thumb, and no spring
	const SWING_DECAY = 0.6  # each swing is at most this share of the one before
	const SMALLEST_SWING = 0.05  # smaller ones are the dead zone's job
	const OPPOSITE_COSINE = -0.5  # a swing points within 60 degrees of straight back

	var _phase := IDLE
	var _swing_x := 0.0
	var _swing_y := 0.0
	var _ceiling := 0.0
	var _elapsed_ms := 0.0

	func reset() -> void:
		_phase = IDLE

	# The radial zone is given apart, since a player may replace it. The unit may be null.
	func step(stages: Dictionary, zone: Dictionary, unit, raw_x: float, raw_y: float, dt_ms: float) -> void:
		var x = _Maths.centered(_Maths.finite(raw_x), unit.center_x if unit else 0.0)
		var y = _Maths.centered(_Maths.finite(raw_y), unit.center_y if unit else 0.0)
		var rim = _rim_at(x, y, stages, unit)
		x /= rim
		y /= rim
		if stages.has("snapback") and _is_bounce(stages.snapback, x, y, dt_ms):
			x = 0.0
			y = 0.0
		if stages.has("axialDeadZone"):
			x = _axial_zone(stages.axialDeadZone, x)
			y = _axial_zone(stages.axialDeadZone, y)
		var pushed = _Maths.finite(_Maths.length_of(x, y))
		length = _Curves.reshape(stages.get("magnitudeCurve"), _Maths.past_dead_zone(pushed, zone))
		direction_x = x / pushed if length > 0.0 else 0.0
		direction_y = y / pushed if length > 0.0 else 0.0

	# How far the stick's range reaches in this direction.
	func _rim_at(x: float, y: float, stages: Dictionary, unit) -> float:
		if unit and unit.gate_radii.size() > 0:
			var radii = unit.gate_radii
			var position = _Maths.angle_deg(x, y) / 360.0 * radii.size()
			var i = int(position)
			var from = radii[i % radii.size()]
			return from + (radii[(i + 1) % radii.size()] - from) * (position - i)
		var radius = _Maths.length_of(x, y)
		return radius / _Maths.most(abs(x), abs(y)) if stages.has("shape") and radius > 0.0 else 1.0

	func _axial_zone(zone: Dictionary, value: float) -> float:
		if abs(value) <= zone.inner:
			return 0.0
		if zone.rescale:
			return sign(value) * _Maths.past_dead_zone(abs(value), zone)
		return sign(value) if abs(value) >= 1.0 - zone.outer else value

	# A released stick swings past the centre. Each swing is a bounce, unless it lasts or reaches more than one can.
	func _is_bounce(snapback: Dictionary, x: float, y: float, dt_ms: float) -> bool:
		var reach = _Maths.length_of(x, y)
		if reach >= snapback.maxBounce and reach > 0.0:
			_phase = PUSHED
			_swing_x = x / reach
			_swing_y = y / reach
			_ceiling = snapback.maxBounce
			_elapsed_ms = 0.0
			return false
		if _phase == IDLE:
			return false
		if _phase == PUSHED:
			_phase = RETURNING
		else:
			_elapsed_ms += dt_ms

		if x * _swing_x + y * _swing_y < OPPOSITE_COSINE * reach and _elapsed_ms <= RETURN_MS:
			if _phase == SWINGING:
				_ceiling *= SWING_DECAY
			_phase = SWINGING
			_swing_x = -_swing_x
			_swing_y = -_swing_y
			_elapsed_ms = 0.0
		if _phase == RETURNING:
			if _elapsed_ms > RETURN_MS:
				_phase = IDLE
		elif _elapsed_ms >= snapback.windowMs or reach > _ceiling or _ceiling < SMALLEST_SWING:
			_phase = IDLE
		return _phase == SWINGING


# One of the game's sticks, through a context's stages.
class _GameStick extends _Polar:
	const TIE_DEG = 1e-9  # absorbs rounding, so that zones which touch in theory also touch here
	const RIM = 0.949999999  # 0.95, which rounds below that at some angles
	const NO_LOOK = {"yawDegPerS": 0.0, "pitchDegPerS": 0.0, "invertY": false}
	const NO_BOOST = {"yawDegPerS": 0.0, "pitchDegPerS": 0.0, "delayMs": 0.0, "rampMs": 0.0}

	var yaw_deg := 0.0
	var pitch_deg := 0.0
	var at_rim_ms := 0.0

	# The exponent is the player's.
	func shape(stick: _Polar, stages: Dictionary, exponent: float) -> void:
		length = stick.length
		direction_x = stick.direction_x
		direction_y = stick.direction_y
		if length == 0.0:
			return
		if stages.has("angularDeadZones"):
			_snap_to_zones(stages.angularDeadZones)
		length = _Curves.reshape(stages.get("sensitivityCurve"), pow(length, exponent))

	# The boost is integrated over the step, so the turn is the same at every frame rate. The look may be null.
	func turn(look, dt_ms: float) -> void:
		if look == null:
			look = NO_LOOK
		var boost = look.get("boost", NO_BOOST)
		var boosted_ms = 0.0
		if length >= RIM:
			var full_at_ms = boost.delayMs + boost.rampMs
			var before = _Maths.least(at_rim_ms, full_at_ms)
			var after = before + dt_ms
			var ramp_from = _Maths.most(before - boost.delayMs, 0.0)
			var ramp_to = _Maths.least(after - boost.delayMs, boost.rampMs)
			if ramp_to > ramp_from:
				boosted_ms = (ramp_to - ramp_from) * (ramp_to + ramp_from) / (2.0 * boost.rampMs)
			boosted_ms += _Maths.most(after - full_at_ms, 0.0)
			at_rim_ms = _Maths.least(after, full_at_ms)
		else:
			at_rim_ms = 0.0
		var full_yaw_deg = (look.yawDegPerS * dt_ms + boost.yawDegPerS * boosted_ms) / 1000.0
		var full_pitch_deg = (look.pitchDegPerS * dt_ms + boost.pitchDegPerS * boosted_ms) / 1000.0
		yaw_deg = direction_x * length * full_yaw_deg
		pitch_deg = direction_y * length * (-full_pitch_deg if look.invertY else full_pitch_deg)

	# Within a zone the stick points exactly along its direction. The angles between zones stretch to fill the gap.
	func _snap_to_zones(zones: Dictionary) -> void:
		var deg = _Maths.angle_deg(direction_x, direction_y)
		var half_width = zones.halfWidthDeg * _Curves.factor_at(zones.get("widthCurve"), length)
		var from = zones.directionsDeg[-1] - 360.0
		var to = zones.directionsDeg[0] + 360.0
		for direction_deg in zones.directionsDeg:
			if direction_deg > deg:
				to = direction_deg
				break
			from = direction_deg
		var past = deg - from
		var gap = to - from
		var turned = from
		if gap - past <= half_width + TIE_DEG:
			turned = to
		elif past > half_width + TIE_DEG:
			turned += gap * (past - half_width) / (gap - 2.0 * half_width)
		direction_x = _exact(cos(turned * (PI / 180.0)))
		direction_y = _exact(sin(turned * (PI / 180.0)))

	# On an axis the other coordinate is exactly 0, which the cosine of 90 degrees is not.
	func _exact(value: float) -> float:
		return 0.0 if abs(value) < 1e-12 else value


# ---- The mouse's stages. Wherever a smoothing is passed, it may be null. ----


# Every filter pays out the movement that it owes, so no distance is lost.
class _FilterAxis:
	const LONGEST_HISTORY = 256

	var paid := 0.0
	var owed := 0.0
	var _speed := 0.0
	var _history := []
	var _used := 0  # the history is all zeros from here on

	func _init() -> void:
		for _age in range(LONGEST_HISTORY):
			_history.append(0.0)

	func discard() -> void:
		owed = 0.0
		_speed = 0.0
		for age in range(_used):
			_history[age] = 0.0
		_used = 0

	func add(other) -> void:
		owed += other.owed
		_speed += other._speed
		for age in range(other._used):
			_history[age] += other._history[age]
		_used = int(max(_used, other._used))

	func step(smoothing, moved: float, dt_ms: float) -> void:
		paid = moved if smoothing == null else _payment(smoothing, moved, dt_ms)
		owed += moved - paid

	func _payment(smoothing: Dictionary, moved: float, dt_ms: float) -> float:
		if smoothing.kind == "weighted-history":
			return _weighted_history(int(smoothing["size"]), smoothing.weight, moved)
		if smoothing.kind == "fixed-lag":
			return _Maths.fixed_lag(smoothing.lagMs, owed, moved, dt_ms)
		if dt_ms == 0.0:
			return 0.0
		var due = owed + moved
		if smoothing.kind == "half-life":
			return due * (1.0 - pow(2.0, -dt_ms / smoothing.halfLifeMs)) if smoothing.halfLifeMs > 0.0 else due
		# The 1 Euro filter of Casiez, Roussel and Vogel (CHI 2012): a low-pass whose cutoff rises with speed.
		var radians_per_hz = 0.002 * PI * dt_ms
		var speed_rate = radians_per_hz * smoothing.derivativeCutoffHz
		_speed += speed_rate / (speed_rate + 1.0) * (due * 1000.0 / dt_ms - _speed)
		var rate = radians_per_hz * (smoothing.minCutoffHz + smoothing.beta * abs(_speed))
		return due * rate / (rate + 1.0)

	func _weighted_history(size: int, weight: float, moved: float) -> float:
		var sum = 0.0
		var weights = 0.0
		for age in range(size - 1, -1, -1):
			_history[age] = _history[age - 1] if age > 0 else moved
			sum = sum * weight + _history[age]
			weights = weights * weight + 1.0
		_used = int(max(_used, size))
		return sum / weights


class _Filter:
	var context = _CONTEXTS[0]
	var counts_per_ms := 0.0  # of its last output
	var x = _FilterAxis.new()
	var y = _FilterAxis.new()
	var _has_started := false
	var _frames_left := 0  # until a weighted history is empty

	static func kind_of(smoothing) -> String:
		return "" if smoothing == null else smoothing.kind

	static func history_size(smoothing) -> int:
		return int(smoothing["size"]) if kind_of(smoothing) == "weighted-history" else 0

	func owed() -> float:
		return _Maths.length_of(x.owed, y.owed)

	func owes() -> bool:
		return _frames_left > 0 or owed() >= 1e-7

	func discard() -> void:
		_has_started = false
		_frames_left = 0
		x.discard()
		y.discard()

	func take_over(other) -> void:
		context = other.context
		x.add(other.x)
		y.add(other.y)
		_frames_left = int(max(_frames_left, other._frames_left))
		counts_per_ms = other.counts_per_ms
		_has_started = true
		other.discard()

	func step(smoothing, dx: float, dy: float, dt_ms: float) -> void:
		# The 1 Euro filter passes its first step on as it is.
		var running = smoothing if _has_started or kind_of(smoothing) != "one-euro" else null
		x.step(running, dx, dt_ms)
		y.step(running, dy, dt_ms)
		_has_started = true
		if dx != 0.0 or dy != 0.0:
			_frames_left = history_size(smoothing)
		if _frames_left > 0:
			_frames_left -= 1
		# A step of no time has no speed of its own.
		if dt_ms > 0.0:
			counts_per_ms = _Maths.length_of(x.paid, y.paid) / dt_ms


# Keep one for each mouse. A step is _smooth, _scale for each context that counts, and _finish.
class Mouse:
	var x := 0.0  # X right and Y down, fractional
	var y := 0.0
	var yaw_deg := 0.0  # turned right and up in this step
	var pitch_deg := 0.0
	var pixels_x := 0  # x and y in whole pixels; the remainder is carried
	var pixels_y := 0
	var _remainder_x := 0.0
	var _remainder_y := 0.0
	var _due_x := 0.0  # paid at the end of the step
	var _due_y := 0.0
	var _due_yaw_deg := 0.0
	var _due_pitch_deg := 0.0
	var _current = _Filter.new()
	var _tails := []  # the filters of contexts that were left while they owed movement

	func _init() -> void:
		for _i in range(_MOST_CONTEXTS):
			_tails.append(_Filter.new())

	func _reset() -> void:
		_current.discard()
		_current.counts_per_ms = 0.0
		for tail in _tails:
			tail.discard()
		_remainder_x = 0.0
		_remainder_y = 0.0
		_clear_due()
		_finish(1.0, 1.0, false, 0.0)

	# What the old context still owes is paid out by its own filter and gain, so a flick lands where it was aimed.
	func _switch_to(context: Dictionary) -> void:
		if context.name != _current.context.name:
			_tail_for(_current.context).take_over(_current)
			_current.context = context

	# For the same context in another tuning. A filter of the same kind plays on.
	func _retune(context: Dictionary) -> void:
		var was = _current.context.mouse.get("smoothing")
		var now = context.mouse.get("smoothing")
		if _Filter.kind_of(was) != _Filter.kind_of(now) or _Filter.history_size(was) != _Filter.history_size(now):
			_settle(_current)
		_current.context = context
		for tail in _tails:
			_settle(tail)

	func _smooth(smooths: bool, dx: float, dy: float, dt_ms: float) -> void:
		if not smooths and _current.owes():
			_settle(_current)
		var smoothing = _current.context.mouse.get("smoothing") if smooths else null
		_current.step(smoothing, _Maths.finite(dx), _Maths.finite(dy), dt_ms)

	func _scale(sensitivity: Dictionary, weight: float, accelerates: bool) -> void:
		_scale_filter(_current, sensitivity, weight, accelerates)

	# The factors are the player's.
	func _finish(factor_x: float, factor_y: float, accelerates: bool, dt_ms: float) -> void:
		for tail in _tails:
			if tail.owes():
				tail.step(tail.context.mouse.get("smoothing"), 0.0, 0.0, dt_ms)
				_scale_filter(tail, tail.context.mouse.sensitivity, 1.0, accelerates)
		x = _due_x * factor_x
		y = _due_y * factor_y
		yaw_deg = _due_yaw_deg * factor_x
		pitch_deg = _due_pitch_deg * factor_y
		var whole_x = floor(_remainder_x + x + 0.5)
		var whole_y = floor(_remainder_y + y + 0.5)
		_remainder_x += x - whole_x
		_remainder_y += y - whole_y
		pixels_x = int(whole_x)
		pixels_y = int(whole_y)
		_clear_due()

	func _scale_filter(filter: _Filter, sensitivity: Dictionary, weight: float, accelerates: bool) -> void:
		var gain = weight * sensitivity.gain
		if accelerates:
			gain *= _Curves.factor_at(sensitivity.get("speedCurve"), filter.counts_per_ms)
		_add_due(filter.x.paid * gain, filter.y.paid * gain, sensitivity.degreesPerCount)

	func _clear_due() -> void:
		_due_x = 0.0
		_due_y = 0.0
		_due_yaw_deg = 0.0
		_due_pitch_deg = 0.0

	func _add_due(dx: float, dy: float, degrees_per_count: float) -> void:
		_due_x += dx
		_due_y += dy
		_due_yaw_deg += dx * degrees_per_count
		_due_pitch_deg -= dy * degrees_per_count

	# For a filter that cannot go on: all that it owes is paid in the next step.
	func _settle(filter: _Filter) -> void:
		var sensitivity = filter.context.mouse.sensitivity
		if filter.owes():
			_add_due(filter.x.owed * sensitivity.gain, filter.y.owed * sensitivity.gain, sensitivity.degreesPerCount)
		filter.discard()

	# The context's own tail if it still has one, else the one that owes least, emptied.
	func _tail_for(context: Dictionary) -> _Filter:
		var least = _tails[0]
		for tail in _tails:
			if tail.owes() and tail.context.name == context.name:
				return tail
			if least.owes() and (not tail.owes() or tail.owed() < least.owed()):
				least = tail
		_settle(least)
		return least


# ---- One control at a time. A look-up that finds nothing gives PROFILE_UNKNOWN or CONTEXT_NONE. ----


# Keep one for each stick.
class Stick:
	var x := 0.0  # X right and Y up, at most 1 long
	var y := 0.0
	var yaw_deg := 0.0  # turned right and up in this step
	var pitch_deg := 0.0
	var _pad = _PadStick.new()
	var _game = _GameStick.new()


static func profile_for_ids(vendor: int, product: int) -> int:
	return _index_with_id(_PROFILES, vendor << 16 | product)


static func profile_for_family(family: int) -> int:
	return _index_of(_PROFILES, "family", family)


static func profile_named(model: String) -> int:
	return _index_of(_PROFILES, "model", model)


static func context_named(name: String) -> int:
	var context = _index_of(_CONTEXTS, "name", name)
	if context == CONTEXT_NONE and name != "":
		_report("context", name)
	return context


static func reset_stick(stick: Stick) -> void:
	stick.x = 0.0
	stick.y = 0.0
	stick.yaw_deg = 0.0
	stick.pitch_deg = 0.0
	stick._pad.reset()
	stick._game.at_rim_ms = 0.0


static func reset_mouse(mouse: Mouse) -> void:
	mouse._reset()


# Call once a frame, moved or not, with the raw position: -1..1, Y up.
static func step_stick(stick: Stick, profile: int, context: int, side: int,
		x: float, y: float, dt_ms: float, unit: Unit = null) -> void:
	var key = "left" if side == LEFT else "right"
	var hardware = _entry(_PROFILES, profile)[key]
	var intent = _entry(_CONTEXTS, context)[key]
	var game = stick._game
	stick._pad.step(hardware, hardware.get("radialDeadZone", _NO_ZONE), unit, x, y, _Maths.duration(dt_ms))
	game.shape(stick._pad, intent, 1.0)
	game.turn(intent.get("look"), _Maths.duration(dt_ms))
	stick.x = game.direction_x * game.length
	stick.y = game.direction_y * game.length
	stick.yaw_deg = game.yaw_deg
	stick.pitch_deg = game.pitch_deg


# From the raw pull to the game's, both 0..1.
static func trigger(profile: int, context: int, side: int, pull: float) -> float:
	var key = "leftTrigger" if side == LEFT else "rightTrigger"
	var live = _Maths.past_dead_zone(_Maths.finite(pull), _entry(_PROFILES, profile)[key].get("deadZone", _NO_ZONE))
	return _Curves.reshape(_entry(_CONTEXTS, context)[key].get("sensitivityCurve"), live)


# Call once a frame, moved or not, with the sum of that frame's raw counts, Y down.
static func step_mouse(mouse: Mouse, context: int, dx: float, dy: float, dt_ms: float) -> void:
	var intent = _entry(_CONTEXTS, context)
	mouse._switch_to(intent)
	mouse._smooth(true, dx, dy, _Maths.duration(dt_ms))
	mouse._scale(intent.mouse.sensitivity, 1.0, true)
	mouse._finish(1.0, 1.0, true, _Maths.duration(dt_ms))


static func _report(what: String, name: String) -> void:
	push_warning('Feelbench: no %s is named "%s"' % [what, name])


static func _index_of(table: Array, key: String, value) -> int:
	for i in range(table.size()):
		if table[i][key] == value:
			return i
	return 0


# Ids that came as JSON are floats, which Array.has would not match with an int.
static func _index_with_id(profiles: Array, id: int) -> int:
	for i in range(profiles.size()):
		for listed in profiles[i].ids:
			if listed == id:
				return i
	return PROFILE_UNKNOWN


static func _entry(table: Array, index: int) -> Dictionary:
	return table[index if index >= 0 and index < table.size() else 0]
