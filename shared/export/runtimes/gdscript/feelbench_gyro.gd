# Gyro aim: from a pad's sensors to the camera's turn. The player runs it; a game needs only the GyroCalibrator here.
# Player space, tightening and tiered smoothing are Julian "Jibb" Smart's, as he describes them on GyroWiki.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

const Feel = preload("feelbench.gd")
const FeelBias = preload("feelbench_gyro_bias.gd")
const _Maths = Feel._Maths

# The phases of a GyroCalibrator.
enum { MEASURING, DONE, REFUSED }


# One physical pad's sensors. Its vectors have x, y and z in the pad's axes, as of the last sample.
class _Sensor:
	const MOST_STORED_BIAS_DEG_PER_S = 100.0
	const SETTLING_MS = 1000.0  # in which the accelerometer corrects most of an error in "up"
	const MOST_SQUARED_ERROR = 0.5  # a reading whose square is this far from 1 g is mostly the hand

	# Degrees a second. A game may save it with the pad's serial number, and give it to set_bias next time.
	var bias = FeelBias._Vector.new()
	var rate = FeelBias._Vector.new()  # degrees a second, without the bias
	# The unit vector that points away from the ground. With no accelerometer, the pad is taken to lie flat.
	var up = FeelBias._Vector.new()

	var _estimate = FeelBias._Estimate.new()
	var _knows_up := false

	# Starts again from a known bias, such as a Vector3. False, and nothing changes, for one that no pad has.
	func set_bias(known) -> bool:
		for value in [known.x, known.y, known.z]:
			if not abs(value) <= MOST_STORED_BIAS_DEG_PER_S:
				return false
		_estimate.start_from(known)
		bias.copy(known)
		return true

	func _step(sample, auto_calibrate: bool) -> void:
		if auto_calibrate:
			_estimate.add(sample)
		bias.copy(_estimate.bias())
		rate.assign(sample.gx - bias.x, sample.gy - bias.y, sample.gz - bias.z)
		_track_gravity(sample.ax, sample.ay, sample.az, sample.dt_ms)

	# The gyro follows quick turns, and the accelerometer, which also feels the hand, slowly pulls back to true.
	func _track_gravity(ax: float, ay: float, az: float, dt_ms: float) -> void:
		var trust = _Maths.most(1.0 - abs(ax * ax + ay * ay + az * az - 1.0) / MOST_SQUARED_ERROR, 0.0)
		if _knows_up:
			# Seen from the pad, the world turns the other way.
			var radians = PI / 180.0 * dt_ms / 1000.0
			up.add(up.y * rate.z - up.z * rate.y, up.z * rate.x - up.x * rate.z, up.x * rate.y - up.y * rate.x, radians)
			up.add(ax - up.x, ay - up.y, az - up.z, trust * dt_ms / (SETTLING_MS + dt_ms))
		elif trust > 0.0:
			_knows_up = true
			up.assign(ax, ay, az)
		else:
			up.assign(0.0, 1.0, 0.0)
		var length = up.length()
		up.assign(up.x / length, up.y / length, up.z / length)


# One axis of the aim. Its slow part is smoothed, and what that holds back is paid later, so no angle is lost.
class _AimAxis:
	const SMOOTHING_LAG_MS = 60.0

	var _direct_deg := 0.0
	var _slow_deg := 0.0
	var _owed_deg := 0.0

	func add(deg: float, smoothed_share: float) -> void:
		_slow_deg += deg * smoothed_share
		_direct_deg += deg * (1.0 - smoothed_share)

	func finish(dt_ms: float) -> float:
		var paid_deg = _Maths.fixed_lag(SMOOTHING_LAG_MS, _owed_deg, _slow_deg, dt_ms)
		var deg = _direct_deg + paid_deg
		_owed_deg += _slow_deg - paid_deg
		_direct_deg = 0.0
		_slow_deg = 0.0
		return deg


# A frame is _add for each sample and each context that counts, and then _finish.
class _Aim:
	const PLAYER_LEEWAY = 1.41  # a pad that leans 45 degrees still turns the camera in full
	# In world space, pitch fades out between these: how much of "up" is left in the pad's Y or Z.
	const ON_SIDE = 0.125
	const CLEAR_OF_SIDE = 0.25

	var yaw_deg := 0.0  # turned right and up in this frame
	var pitch_deg := 0.0

	var _yaw = _AimAxis.new()
	var _pitch = _AimAxis.new()

	# weighted_ms is the sample's time, times the context's weight.
	func _add(sensor, gyro: Dictionary, space: String, weighted_ms: float) -> void:
		var yaw = _yaw_deg_per_s(sensor.rate, sensor.up, space)
		var pitch = _pitch_deg_per_s(sensor.rate, sensor.up, space)
		var deg_per_s = _Maths.length_of(yaw, pitch)
		var tightening = deg_per_s / gyro.tightenDegPerS if deg_per_s < gyro.tightenDegPerS else 1.0
		var gain = gyro.sensitivity * Feel._Curves.factor_at(gyro.get("speedCurve"), deg_per_s)
		# All of it is smoothed up to half the threshold, and none from the threshold on.
		var smoothed_share = 0.0
		if deg_per_s < gyro.smoothDegPerS:
			smoothed_share = _Maths.least(2.0 - 2.0 * deg_per_s / gyro.smoothDegPerS, 1.0)
		var scale = tightening * gain * weighted_ms / 1000.0
		_yaw.add(yaw * scale, smoothed_share)
		_pitch.add(pitch * scale, smoothed_share)

	# The factors are the player's.
	func _finish(factor_x: float, factor_y: float, dt_ms: float) -> void:
		yaw_deg = _yaw.finish(dt_ms) * factor_x
		pitch_deg = _pitch.finish(dt_ms) * factor_y

	func _yaw_deg_per_s(rate, up, space: String) -> float:
		if space == "local":
			return -rate.y
		if space == "world":
			return -rate.dot(up)
		var most = _Maths.length_of(rate.y, rate.z)
		return -_Maths.within(PLAYER_LEEWAY * (rate.y * up.y + rate.z * up.z), -most, most)

	func _pitch_deg_per_s(rate, up, space: String) -> float:
		if space != "world":
			return rate.x
		var fade = _Maths.within((_Maths.most(abs(up.y), abs(up.z)) - ON_SIDE) / (CLEAR_OF_SIDE - ON_SIDE), 0.0, 1.0)
		# About the pad's X axis, made level.
		return fade * (rate.x - up.x * rate.dot(up)) / _Maths.length_of(up.y, up.z) if fade > 0.0 else 0.0


# Manual calibration, behind "put the pad down". It takes 2.5 s, and refuses a pad that moves.
class GyroCalibrator:
	const _PUT_DOWN_MS = 500.0  # for the hand to leave the pad
	const _MOST_TABLE_SPREAD_DEG_PER_S = 0.5  # sensors are quieter than this, and hands are not
	const _MOST_TABLE_RATE_DEG_PER_S = 10.0
	const _SAME_BIAS_DEG_PER_S = 0.2

	var phase := MEASURING

	var _window = FeelBias._QuietWindow.new()
	var _bias = FeelBias._Vector.new()
	var _has_first_reading := false
	var _waited_ms := 0.0

	# Call once a frame, with player.input. Once it is done, the player has the bias.
	func update(player, input) -> int:
		for i in range(input.gyro_count):
			if phase != MEASURING:
				break
			phase = _phase_after(input.gyro[i])
			if phase == DONE:
				player.sensor.set_bias(_bias)
		return phase

	# It wants two quiet windows that agree.
	func _phase_after(sample) -> int:
		if _waited_ms < _PUT_DOWN_MS:
			_waited_ms += sample.dt_ms
			return MEASURING
		var outcome = _window.add(sample)
		if outcome == FeelBias.FILLING:
			return MEASURING
		if outcome != FeelBias.QUIET or _window.spread_deg_per_s > _MOST_TABLE_SPREAD_DEG_PER_S:
			return REFUSED
		if _window.rate.length() > _MOST_TABLE_RATE_DEG_PER_S:
			return REFUSED
		if not _has_first_reading:
			_has_first_reading = true
			_bias.copy(_window.rate)
			return MEASURING
		if _window.rate.distance_to(_bias) > _SAME_BIAS_DEG_PER_S:
			return REFUSED
		_bias.move_toward_by(_window.rate, 0.5)
		return DONE
