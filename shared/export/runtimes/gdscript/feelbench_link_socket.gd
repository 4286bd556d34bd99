# As much of a WebSocket client as the live link needs, the same in Godot 3 and 4, whose own clients differ.
# It never waits. A part of feelbench_link.gd.
# SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

enum { _CLOSED, _CONNECTING, _GREETING, _OPEN }

const _RETRY_MS = 500.0
const _HANDSHAKE_MS = 2000.0
const _LONGEST_HANDSHAKE = 1024
const _LONGEST_INCOMING = 1 << 20
const _LONGEST_OUTGOING = 65535
const _MOST_UNSENT = 256 * 1024
const _MOST_MESSAGES_PER_SECOND = 1000
const _TEXT_FRAME = 0x81
const _BINARY_FRAME = 0x82
const _CLOSE_FRAME = 0x88
const _MASKED = 0x80
const _TWO_BYTE_LENGTH = 126
const _EIGHT_BYTE_LENGTH = 127
const _BLANK_LINE = 0x0d0a0d0a
const _REQUEST = ("GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
		+ "Sec-WebSocket-Key: ZmVlbGJlbmNoLWxpbmstMQ==\r\nSec-WebSocket-Version: 13\r\n\r\n")

var _port: int
var _tcp = StreamPeerTCP.new()
var _phase := _CLOSED
# Between calls, each stands at its end.
var _inbox = StreamPeerBuffer.new()
var _outbox = StreamPeerBuffer.new()
var _is_godot_3 = Engine.get_version_info().major == 3
var _clock = OS if _is_godot_3 else Engine.get_singleton("Time")
var _deadline_ms := 0.0
var _second_ends_ms := 0.0
var _messages_this_second := 0
var _last_problem := ""


func _init(port: int) -> void:
	_port = port
	_inbox.big_endian = true
	_outbox.big_endian = true


func clock_ms() -> float:
	return _clock.get_ticks_usec() / 1000.0


# Call it in every frame. True in the one in which a connection opens.
func dial() -> bool:
	if _phase != _CLOSED and not _is_godot_3:
		_tcp.poll()
	if _phase == _OPEN:
		return false
	if _phase == _GREETING and _is_welcomed():
		return true
	if _phase == _CONNECTING and _is_connected():
		_tcp.set_no_delay(true)
		_phase = _GREETING
		_deadline_ms = clock_ms() + _HANDSHAKE_MS
		_outbox.put_data(_bytes_of(_REQUEST))
		flush()
	elif clock_ms() >= _deadline_ms:
		# A studio on this machine answers at once, so an attempt that is still not connected has failed.
		_close()
		if _tcp.connect_to_host("127.0.0.1", _port) == OK:
			_phase = _CONNECTING
	return false


# Open, and the studio is keeping up.
func is_ready() -> bool:
	flush()
	return _phase == _OPEN and _outbox.get_size() < _MOST_UNSENT


func send_text(text: String) -> void:
	_send(_TEXT_FRAME, _bytes_of(text))


func send_bytes(bytes) -> void:
	_send(_BINARY_FRAME, bytes)


func flush() -> void:
	if _phase < _GREETING or _outbox.get_size() == 0:
		return
	var sent = _tcp.put_partial_data(_outbox.data_array) if _is_connected() else [FAILED]
	if sent[0] == OK:
		_discard(_outbox, sent[1])
	else:
		_close()


# The last whole message that has come since the last call, or null.
func receive_newest():
	if not _receive():
		return null
	var newest = null
	var taken = 0
	_inbox.seek(0)
	var length = _next_length()
	while length >= 0:
		newest = _inbox.get_utf8_string(length) if length > 0 else ""
		taken = _inbox.get_position()
		length = _next_length()
	if _phase != _OPEN:
		return null
	_discard(_inbox, taken)
	return newest


func _is_connected() -> bool:
	return _tcp.get_status() == StreamPeerTCP.STATUS_CONNECTED


func _close() -> void:
	_tcp.disconnect_from_host()
	_phase = _CLOSED
	_inbox.clear()
	_outbox.clear()
	_messages_this_second = 0
	_deadline_ms = clock_ms() + _RETRY_MS


# The link tries again, so a problem that comes back is reported once.
func _drop(problem: String) -> void:
	if problem != _last_problem:
		push_warning('Feelbench: the link was dropped after "%s"' % problem)
	_last_problem = problem
	_close()


func _bytes_of(text):
	return text.to_utf8() if _is_godot_3 else text.to_utf8_buffer()


func _discard(buffer, count: int) -> void:
	if count == buffer.get_size():
		buffer.clear()
	elif count > 0:
		buffer.seek(count)
		buffer.data_array = buffer.get_data(buffer.get_available_bytes())[1]
	buffer.seek(buffer.get_size())


# False if the inbox is empty. A frame reads no more than one message can hold.
func _receive() -> bool:
	var waiting = _tcp.get_available_bytes() if _phase >= _GREETING and _is_connected() else 0
	if waiting > 0:
		_inbox.put_data(_tcp.get_partial_data(int(min(waiting, _LONGEST_INCOMING)))[1])
	return _inbox.get_size() > 0


func _is_welcomed() -> bool:
	flush()
	if not _receive():
		return false
	var length = _handshake_length()
	if length < 0 and _inbox.get_size() < _LONGEST_HANDSHAKE:
		_discard(_inbox, 0)
		return false
	_inbox.seek(0)
	if length < 12 or _inbox.get_string(12) != "HTTP/1.1 101":
		_drop("an answer that is not the studio's")
		return false
	_discard(_inbox, length)
	_phase = _OPEN
	return true


# Up to and with its blank line, or -1.
func _handshake_length() -> int:
	for length in range(4, int(min(_inbox.get_size(), _LONGEST_HANDSHAKE)) + 1):
		_inbox.seek(length - 4)
		if _inbox.get_u32() == _BLANK_LINE:
			return length
	return -1


# A mask of zeros leaves the payload as it is.
func _send(kind: int, bytes) -> void:
	if bytes.size() > _LONGEST_OUTGOING:
		return
	_outbox.put_u8(kind)
	if bytes.size() < _TWO_BYTE_LENGTH:
		_outbox.put_u8(_MASKED | bytes.size())
	else:
		_outbox.put_u8(_MASKED | _TWO_BYTE_LENGTH)
		_outbox.put_u16(bytes.size())
	_outbox.put_u32(0)
	_outbox.put_data(bytes)


# Reads a header. The length of the text that follows it, or -1 if no whole message is there.
func _next_length() -> int:
	if _inbox.get_available_bytes() < 2:
		return -1
	var kind = _inbox.get_u8()
	var length = _inbox.get_u8()
	if kind == _CLOSE_FRAME:
		_close()
		return -1
	if kind != _TEXT_FRAME or length >= _MASKED:
		_drop("a message that is not text")
		return -1
	if length >= _TWO_BYTE_LENGTH:
		if _inbox.get_available_bytes() < (8 if length == _EIGHT_BYTE_LENGTH else 2):
			return -1
		length = _inbox.get_64() if length == _EIGHT_BYTE_LENGTH else _inbox.get_u16()
	if length < 0 or length > _LONGEST_INCOMING:
		_drop("a message that is too long")
		return -1
	if _inbox.get_available_bytes() < length:
		return -1
	if _is_flooded():
		_drop("too many messages")
		return -1
	return length


func _is_flooded() -> bool:
	if clock_ms() >= _second_ends_ms:
		_second_ends_ms = clock_ms() + 1000.0
		_messages_this_second = 0
	_messages_this_second += 1
	return _messages_this_second > _MOST_MESSAGES_PER_SECOND
