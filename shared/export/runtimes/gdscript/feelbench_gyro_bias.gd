# Finds a gyro's bias, the rate that it reports while it is still, during play. A part of feelbench_gyro.gd.
#
# A pad that is held still and one that tracks a slow target both give a steady rate. So a few candidates are kept,
# and the most believable one is in force: one that comes back in every pause, was seen with little shaking, and is
# near the stored bias or zero. A reading that disagrees starts a rival, and so tracking steals no aim.
# The constants were chosen by trial, on simulated hands and real sensors.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

const Feel = preload("feelbench.gd")
const _Maths = Feel._Maths

# What a sample does to a window. QUIET and SHAKY both end it.
enum { FILLING, QUIET, SHAKY, MOVED }

const _WINDOW_MS = 1000.0  # long enough for a hand's sway to cancel, and short enough to fit into a pause
const _MOVE_DEG_PER_S = 12.0  # a sample this far from the window's first is a move; tremor stays below it
const _MOST_SPREAD_DEG_PER_S = 3.0  # a window that shakes more says too little
const _LEAST_SPREAD_DEG_PER_S = 0.02  # below any real sensor's noise
const _MOST_TILT_DEG_PER_S = 0.3  # up to this, plus the spread, a tilt may be the accelerometer's noise

const _MOST_BIAS_DEG_PER_S = 8.0  # from where it is expected
const _USUAL_BIAS_DEG_PER_S = 2.0
const _ERROR_PER_SPREAD = 0.22  # the error of a window's mean, as a share of its spread
const _WARMING_VARIANCE_PER_S = 0.00009  # how fast warming makes a candidate uncertain
const _AGREEMENT = 3.0  # a reading agrees with a candidate within this many standard errors, plus the slack
const _AGREEMENT_SLACK_DEG_PER_S = 0.1
const _EVIDENCE_LIFE_S = 900.0  # evidence fades, so that a bias which has moved can be overtaken
const _STILLNESS_WORTH = 3.0  # of having been seen with e times less shaking
const _TAKEOVER_MARGIN = 2.2  # by which a rival must be more believable
const _RUN_DISCOUNT = 4.0  # how much less each further second of one pause counts
const _LEAST_SUPPORT = 0.08  # that a second adds, so a very long pause wins in the end
const _RUN_KEPT = 0.95  # of a candidate's run, after a reading for another
const _REFUTED_SUPPORT_KEPT = 0.65  # after a reading that shows a candidate wrong
# A stored bias counts like a pause in the hands that hold the pad now, but for less than a pad on a table.
const _STORED_VARIANCE = 0.01
const _STORED_SUPPORT = 1.5
const _STEADIEST_HANDS_DEG_PER_S = 0.1


# Vector3 has 32 bits, in which a long sum would not match the studio.
class _Vector:
	var x := 0.0
	var y := 0.0
	var z := 0.0

	static func length_of(dx: float, dy: float, dz: float) -> float:
		return sqrt(dx * dx + dy * dy + dz * dz)

	func assign(new_x: float, new_y: float, new_z: float) -> void:
		x = new_x
		y = new_y
		z = new_z

	func copy(other) -> void:
		assign(other.x, other.y, other.z)

	func add(dx: float, dy: float, dz: float, factor: float) -> void:
		assign(x + dx * factor, y + dy * factor, z + dz * factor)

	func move_toward_by(other, share: float) -> void:
		add(other.x - x, other.y - y, other.z - z, share)

	func dot(other) -> float:
		return x * other.x + y * other.y + z * other.z

	func length() -> float:
		return length_of(x, y, z)

	func distance_to(other) -> float:
		return length_of(x - other.x, y - other.y, z - other.z)


# Cuts the samples into windows in which the pad turned steadily, or not at all.
class _QuietWindow:
	# The last window's reading: its mean rate, the accelerometer's mean, and its standard deviation on one axis.
	var rate = _Vector.new()
	var up = _Vector.new()
	var spread_deg_per_s := 0.0

	var _elapsed_ms := 0.0
	var _first = _Vector.new()
	var _sum = _Vector.new()  # of each rate less the first one, times its duration
	var _squares := 0.0
	var _early_ms := 0.0  # gravity is summed over each half, to see a tilt
	var _early = _Vector.new()
	var _late = _Vector.new()

	func add(sample) -> int:
		if _elapsed_ms == 0.0:
			_first.assign(sample.gx, sample.gy, sample.gz)
		var x = sample.gx - _first.x
		var y = sample.gy - _first.y
		var z = sample.gz - _first.z
		var squared = x * x + y * y + z * z
		if squared > _MOVE_DEG_PER_S * _MOVE_DEG_PER_S:
			clear()
			return MOVED
		if _elapsed_ms < _WINDOW_MS / 2.0:
			_early_ms += sample.dt_ms
			_early.add(sample.ax, sample.ay, sample.az, sample.dt_ms)
		else:
			_late.add(sample.ax, sample.ay, sample.az, sample.dt_ms)
		_sum.add(x, y, z, sample.dt_ms)
		_squares += squared * sample.dt_ms
		_elapsed_ms += sample.dt_ms
		# Half a millisecond short, so that the rounding of a sum cannot decide where a window ends.
		if _elapsed_ms < _WINDOW_MS - 0.5:
			return FILLING
		var was_quiet = _read()
		clear()
		return QUIET if was_quiet else SHAKY

	func clear() -> void:
		_elapsed_ms = 0.0
		_early_ms = 0.0
		_squares = 0.0
		_sum.assign(0.0, 0.0, 0.0)
		_early.assign(0.0, 0.0, 0.0)
		_late.assign(0.0, 0.0, 0.0)

	func _read() -> bool:
		var per_ms = 1.0 / _elapsed_ms
		var variance = (_squares * per_ms - _sum.dot(_sum) * per_ms * per_ms) / 3.0
		spread_deg_per_s = sqrt(_Maths.most(variance, _LEAST_SPREAD_DEG_PER_S * _LEAST_SPREAD_DEG_PER_S))
		rate.copy(_first)
		rate.add(_sum.x, _sum.y, _sum.z, per_ms)
		up.assign((_early.x + _late.x) * per_ms, (_early.y + _late.y) * per_ms, (_early.z + _late.z) * per_ms)
		var is_level = _tilt_deg_per_s() <= _MOST_TILT_DEG_PER_S + spread_deg_per_s
		return is_level and spread_deg_per_s <= _MOST_SPREAD_DEG_PER_S

	func _tilt_deg_per_s() -> float:
		var late_ms = _elapsed_ms - _early_ms
		var x = _late.x / late_ms - _early.x / _early_ms
		var y = _late.y / late_ms - _early.y / _early_ms
		var z = _late.z / late_ms - _early.z / _early_ms
		return _Vector.length_of(x, y, z) * (180.0 / PI) / (_elapsed_ms / 2000.0)


# One with no support is an empty place.
class _Candidate:
	var rate = _Vector.new()
	var variance := 0.0
	var support := 0.0
	var spread := 0.0  # the least shaking that it was seen with
	var run := 0.0  # its readings in the present pause

	func begin(first_rate, first_variance: float, first_support: float, first_spread: float) -> void:
		rate.copy(first_rate)
		variance = first_variance
		support = first_support
		spread = first_spread
		run = 0.0

	# A Kalman update: the reading and the candidate each count by how certain they are.
	func average(reading, reading_variance: float) -> void:
		var share = variance / (variance + reading_variance)
		rate.move_toward_by(reading.rate, share)
		variance *= 1.0 - share
		spread = _Maths.least(spread, reading.spread_deg_per_s)

	func allowed_gap(reading_variance: float) -> float:
		return _AGREEMENT * sqrt(variance + reading_variance) + _AGREEMENT_SLACK_DEG_PER_S

	# The pad did not tilt, so it can only have turned about gravity. Any other difference is the candidate's error.
	func is_refuted_by(reading, reading_variance: float) -> bool:
		var x = reading.rate.x - rate.x
		var y = reading.rate.y - rate.y
		var z = reading.rate.z - rate.z
		var up = reading.up
		var across = _Vector.length_of(y * up.z - z * up.y, z * up.x - x * up.z, x * up.y - y * up.x)
		return across > allowed_gap(reading_variance)


class _Estimate:
	var _candidates = [_Candidate.new(), _Candidate.new(), _Candidate.new(), _Candidate.new()]  # the first is in force
	var _window = _QuietWindow.new()
	var _stored = _Vector.new()
	var _has_stored := false
	var _since_reading_ms := 0.0

	func bias():
		return _candidates[0].rate if _is_known() else _stored

	func start_from(known) -> void:
		_stored.copy(known)
		_has_stored = true
		_since_reading_ms = 0.0
		_window.clear()
		for candidate in _candidates:
			candidate.begin(_stored, 0.0, 0.0, 0.0)

	func add(sample) -> void:
		_since_reading_ms += sample.dt_ms
		var outcome = _window.add(sample)
		if outcome == QUIET:
			_add_reading(_window)
		elif outcome == MOVED:
			for candidate in _candidates:
				candidate.run = 0.0

	# False until there has been a quiet window.
	func _is_known() -> bool:
		return _candidates[0].support > 0.0

	func _add_reading(reading) -> void:
		if reading.rate.distance_to(_stored) > _MOST_BIAS_DEG_PER_S:
			return
		var spread = reading.spread_deg_per_s
		var in_force = _candidates[0]
		if _has_stored and not _is_known():
			in_force.begin(_stored, _STORED_VARIANCE, _STORED_SUPPORT, _Maths.most(spread, _STEADIEST_HANDS_DEG_PER_S))
		_age()

		var variance = pow(_ERROR_PER_SPREAD * spread, 2.0)
		var winner = _nearest_agreeing(reading.rate, variance)
		if winner != null:
			winner.average(reading, variance)
		else:
			winner = _weakest_rival() if _is_known() else in_force
			winner.begin(reading.rate, variance, 0.0, spread)
		for other in _candidates:
			if other == winner:
				continue
			other.run *= _RUN_KEPT
			if other.is_refuted_by(reading, variance):
				other.support *= _REFUTED_SUPPORT_KEPT
		# Each further second of one pause counts for less, since a long tracking is no more the bias than a short one.
		winner.support += _Maths.most(1.0 / (1.0 + _RUN_DISCOUNT * winner.run), _LEAST_SUPPORT)
		winner.run += 1.0
		if _belief(winner) > _belief(in_force) + _TAKEOVER_MARGIN:
			_candidates[_candidates.find(winner)] = in_force
			_candidates[0] = winner

	func _age() -> void:
		var elapsed_s = _since_reading_ms / 1000.0
		var fading = 1.0 + elapsed_s / _EVIDENCE_LIFE_S
		_since_reading_ms = 0.0
		for candidate in _candidates:
			candidate.variance += _WARMING_VARIANCE_PER_S * elapsed_s
			candidate.support /= fading
			candidate.spread *= fading

	# Null if none agrees.
	func _nearest_agreeing(rate, variance: float):
		var nearest = null
		for candidate in _candidates:
			var apart = rate.distance_to(candidate.rate)
			if candidate.support == 0.0 or apart > candidate.allowed_gap(variance):
				continue
			if nearest == null or apart < rate.distance_to(nearest.rate):
				nearest = candidate
		return nearest

	func _belief(candidate) -> float:
		if candidate.support == 0.0:
			return -INF
		var from_expected = _Maths.least(candidate.rate.distance_to(_stored), candidate.rate.length())
		var unusualness = from_expected / _USUAL_BIAS_DEG_PER_S
		return candidate.support - _STILLNESS_WORTH * log(candidate.spread) - unusualness * unusualness / 2.0

	func _weakest_rival():
		var weakest = _candidates[1]
		for i in range(2, _candidates.size()):
			if _belief(_candidates[i]) < _belief(weakest):
				weakest = _candidates[i]
		return weakest
