# How much each context counts. After a switch, the weights go linearly from where they stood to the current context
# alone. A part of feelbench_player.gd.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

const Feel = preload("feelbench.gd")


# A context that counts: the current one, or one that is fading out.
class _Layer:
	var context = Feel._CONTEXTS[0]
	var start_weight := 0.0  # when the transition began
	var weight := 0.0  # in this frame
	var sticks = [Feel._GameStick.new(), Feel._GameStick.new()]  # by side


var layers := []  # the first `count` count, and the current context comes first
var count := 1

var _elapsed_ms := 0.0
var _transition_ms := 0.0


func _init() -> void:
	for _i in range(Feel._MOST_CONTEXTS):
		layers.append(_Layer.new())


func jump_to(context: Dictionary) -> void:
	layers[0].context = context
	count = 1
	_transition_ms = 0.0


func switch_to(context: Dictionary) -> void:
	for i in range(layers.size()):
		layers[i].start_weight = _weight_at(i, _elapsed_ms)
	var chosen = _layer_for(context)
	var from = layers[0]
	var next = layers[chosen]
	if next.start_weight == 0.0 or next.context.name != context.name:
		next.context = context
		next.sticks[Feel.LEFT].at_rim_ms = from.sticks[Feel.LEFT].at_rim_ms
		next.sticks[Feel.RIGHT].at_rim_ms = from.sticks[Feel.RIGHT].at_rim_ms
	layers[chosen] = from
	layers[0] = next
	count = int(max(count, chosen + 1))
	_elapsed_ms = 0.0
	_transition_ms = context.transitionMs


# The contexts are mixed as they stand at the frame's midpoint.
func advance(dt_ms: float) -> void:
	var midpoint_ms = _elapsed_ms + dt_ms / 2.0
	if midpoint_ms >= _transition_ms:
		count = 1
	for i in range(count):
		layers[i].weight = _weight_at(i, midpoint_ms)
	_elapsed_ms = Feel._Maths.least(_elapsed_ms + dt_ms, _transition_ms)


# A context that still counts carries on. Any other takes the faintest layer, with whatever weight that has left.
func _layer_for(context: Dictionary) -> int:
	var faintest = 0
	for i in range(layers.size()):
		if layers[i].start_weight > 0.0 and layers[i].context.name == context.name:
			return i
		if layers[i].start_weight < layers[faintest].start_weight:
			faintest = i
	return faintest


func _weight_at(layer: int, at_ms: float) -> float:
	var target = 1.0 if layer == 0 else 0.0
	if layer >= count or at_ms >= _transition_ms:
		return target
	var start = layers[layer].start_weight
	return start + (target - start) * at_ms / _transition_ms
