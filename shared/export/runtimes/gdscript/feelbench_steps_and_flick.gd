# Menu steps and flick stick: the two stages that use a stick as a button. A part of feelbench_player.gd.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

const Feel = preload("feelbench.gd")


class _StickButton:
	var is_held := false

	# A length that was scaled to exactly a threshold may come out a rounding error below it.
	func _holds(stage, length: float) -> bool:
		return stage != null and length >= (stage.release if is_held else stage.press) - 1e-9


# Flick stick is Julian "Jibb" Smart's.
class _Flick extends _StickButton:
	var _last_heading_deg := 0.0
	var _last_length := 0.0
	var _owed_deg := 0.0
	var _remaining_ms := 0.0

	# Degrees turned right. With null for the stage no flick starts, but one that is under way is finished.
	func step(flick, stick, dt_ms: float) -> float:
		var was_held = is_held
		var rolled_deg = 0.0
		is_held = _holds(flick, stick.length)
		if is_held:
			# From straight up, with right as +90. Straight down is +180, whatever the sign of a zero.
			var heading_deg = atan2(stick.direction_x + 0.0, stick.direction_y) * (180.0 / PI)
			if was_held:
				rolled_deg = heading_deg - _last_heading_deg
				if abs(rolled_deg) > 180.0:
					rolled_deg -= 360.0 * sign(rolled_deg)
			elif _last_length < flick.press - 1e-9:
				# Only a new push flicks. A stick that was already out at a switch of context just rolls.
				_owed_deg += heading_deg
				_remaining_ms = flick.flickMs
			_last_heading_deg = heading_deg
		_last_length = stick.length
		return rolled_deg + _pay(dt_ms)

	# What is owed falls with the square of the time left: a fast start and a soft landing, at any frame rate.
	func _pay(dt_ms: float) -> float:
		var time_kept = (_remaining_ms - dt_ms) / _remaining_ms if _remaining_ms > dt_ms else 0.0
		var paid_deg = _owed_deg * (1.0 - time_kept * time_kept)
		_owed_deg -= paid_deg
		_remaining_ms = Feel._Maths.most(_remaining_ms - dt_ms, 0.0)
		return paid_deg


class _Steps extends _StickButton:
	const ROUNDING_MS = 1e-6  # frame times are summed, and 24 frames at 60 fps must count as 400 ms
	const TIE = 1e-9  # a stick that a zone has put exactly on a border falls the same way everywhere

	var _direction_deg := 0.0
	var _wait_ms := 0.0

	func step_x() -> int:
		return int(round(cos(_direction_deg * (PI / 180.0))))

	func step_y() -> int:
		return int(round(sin(_direction_deg * (PI / 180.0))))

	# At a push, at a new direction, and then repeatedly, like a held key. The stage may be null.
	func fires(steps, x: float, y: float, dt_ms: float) -> bool:
		var was_held = is_held
		is_held = _holds(steps, Feel._Maths.length_of(x, y))
		if not is_held:
			return false

		var deg = Feel._Maths.angle_deg(x, y)
		var sector_deg = 360.0 / steps.directions
		var off_deg = abs(fmod(deg - _direction_deg + 540.0, 360.0) - 180.0)
		if not was_held or off_deg > sector_deg / 2.0 + steps.stickyDeg + TIE:
			_direction_deg = round(deg / sector_deg + TIE) * sector_deg
			_wait_ms = steps.delayMs
			return true
		if steps.repeatMs == 0.0:
			return false
		_wait_ms -= dt_ms
		if _wait_ms > ROUNDING_MS:
			return false
		# The remainder is carried, but whole repeats that a long frame missed are not made up.
		_wait_ms = steps.repeatMs - fmod(ROUNDING_MS - _wait_ms, steps.repeatMs) + ROUNDING_MS
		return true
