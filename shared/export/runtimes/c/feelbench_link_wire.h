// For feelbench_link.h: a WebSocket to the studio on this computer, with just as much of that protocol as the studio
// speaks. No call here ever waits.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_LINK_WIRE_H
#define FEELBENCH_LINK_WIRE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// ---- The system's sockets and clock ----

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
// windows.h may have brought in the older winsock.h, which has all that is used here and clashes with winsock2.h.
#ifndef _WINSOCKAPI_
#include <winsock2.h>
#endif
#ifdef _MSC_VER
#pragma comment(lib, "ws2_32.lib")
#endif
typedef SOCKET FeelSocket_;
typedef int FeelByteCount_;

static inline double feel_clock_ms_(void) {
    LARGE_INTEGER count, per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return (double)count.QuadPart * 1000 / (double)per_second.QuadPart;
}

static inline bool feel_open_socket_(FeelSocket_ *handle) {
    WSADATA details;
    u_long on = 1;
    if (WSAStartup(MAKEWORD(2, 2), &details) != 0) return false;
    *handle = socket(AF_INET, SOCK_STREAM, 0);
    return *handle != INVALID_SOCKET && ioctlsocket(*handle, (long)FIONBIO, &on) == 0;
}

static inline void feel_close_socket_(FeelSocket_ handle) {
    closesocket(handle);
    WSACleanup();
}

static inline bool feel_is_not_ready_(void) { return WSAGetLastError() == WSAEWOULDBLOCK || WSAGetLastError() == WSAENOTCONN; }
#else
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>
typedef int FeelSocket_;
typedef size_t FeelByteCount_;

// Strict C99 hides the monotonic clock. This one can be set, which the studio takes as it takes a pause.
static inline double feel_clock_ms_(void) {
    struct timeval now;
    gettimeofday(&now, NULL);
    return (double)now.tv_sec * 1000 + (double)now.tv_usec / 1000;
}

static inline bool feel_open_socket_(FeelSocket_ *handle) {
    *handle = socket(AF_INET, SOCK_STREAM, 0);
    if (*handle < 0) return false;
    fcntl(*handle, F_SETFL, O_NONBLOCK);
    fcntl(*handle, F_SETFD, FD_CLOEXEC);
#ifdef SO_NOSIGPIPE
    const int on = 1;
    setsockopt(*handle, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
    return true;
}

static inline void feel_close_socket_(FeelSocket_ handle) { close(handle); }
static inline bool feel_is_not_ready_(void) { return errno == EAGAIN || errno == EINPROGRESS || errno == ENOTCONN || errno == EINTR; }
#endif

// Without this flag, or SO_NOSIGPIPE, sending to a studio that has quit would end the game.
#ifdef MSG_NOSIGNAL
#define FEEL_SEND_FLAGS_ MSG_NOSIGNAL
#else
#define FEEL_SEND_FLAGS_ 0
#endif

// ---- The WebSocket ----

#define FEEL_LONGEST_MESSAGE_ (1 << 20)
#define FEEL_LONGEST_HEAD_ 10 // of a message
#define FEEL_LONGEST_ANSWER_ 1024
#define FEEL_TEXT_ 0x81
#define FEEL_BINARY_ 0x82
#define FEEL_GOODBYE_ 0x88

typedef enum FeelWireState_ { FEEL_WIRE_CLOSED_, FEEL_WIRE_OPENING_, FEEL_WIRE_OPEN_ } FeelWireState_;

typedef struct FeelWire_ {
    FeelWireState_ state;
    FeelSocket_ handle;
    size_t out_length, in_length;
    char out[512 << 10];
    char in[FEEL_LONGEST_HEAD_ + FEEL_LONGEST_MESSAGE_ + 1]; // the last byte is for a 0 after a message
} FeelWire_;

static inline void feel_wire_close_(FeelWire_ *wire) {
    if (wire->state != FEEL_WIRE_CLOSED_) feel_close_socket_(wire->handle);
    wire->state = FEEL_WIRE_CLOSED_;
    wire->in_length = wire->out_length = 0;
}

static inline void feel_wire_open_(FeelWire_ *wire, uint16_t port) {
    // The key, like a message's mask, guards proxies. There is none on loopback, so neither needs to be random.
    static const char request[] = "GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                                  "Sec-WebSocket-Key: ZmVlbGJlbmNoLWxpbmstMQ==\r\nSec-WebSocket-Version: 13\r\n\r\n";
    const int on = 1;
    struct sockaddr_in address;
    memset(&address, 0, sizeof address);
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (!feel_open_socket_(&wire->handle)) return;
    wire->state = FEEL_WIRE_OPENING_;
    wire->out_length = sizeof request - 1;
    memcpy(wire->out, request, wire->out_length);
    setsockopt(wire->handle, IPPROTO_TCP, TCP_NODELAY, (const char *)&on, sizeof on);
    if (connect(wire->handle, (const struct sockaddr *)&address, sizeof address) != 0 && !feel_is_not_ready_())
        feel_wire_close_(wire);
}

// Adds a message of at most 65,535 bytes to what is to be sent. False if there is no room.
static inline bool feel_wire_queue_(FeelWire_ *wire, int kind, const void *bytes, size_t length) {
    unsigned char head[8] = {0}; // its last four bytes are the mask
    const size_t head_length = length < 126 ? 6 : 8;
    if (length > 0xffff || head_length + length > sizeof wire->out - wire->out_length) return false;
    head[0] = (unsigned char)kind;
    head[1] = (unsigned char)(0x80 | (length < 126 ? length : 126));
    if (length >= 126) {
        head[2] = (unsigned char)(length >> 8);
        head[3] = (unsigned char)(length & 0xff);
    }
    memcpy(wire->out + wire->out_length, head, head_length);
    memcpy(wire->out + wire->out_length + head_length, bytes, length);
    wire->out_length += head_length + length;
    return true;
}

static inline void feel_wire_send_(FeelWire_ *wire) {
    if (wire->out_length == 0) return;
    const long sent = (long)send(wire->handle, wire->out, (FeelByteCount_)wire->out_length, FEEL_SEND_FLAGS_);
    if (sent < 0 && !feel_is_not_ready_()) feel_wire_close_(wire);
    if (sent <= 0) return;
    wire->out_length -= (size_t)sent;
    memmove(wire->out, wire->out + sent, wire->out_length);
}

static inline void feel_wire_receive_(FeelWire_ *wire) {
    const size_t room = sizeof wire->in - 1 - wire->in_length;
    if (wire->state == FEEL_WIRE_CLOSED_ || room == 0) return;
    const long count = (long)recv(wire->handle, wire->in + wire->in_length, (FeelByteCount_)room, 0);
    if (count > 0) wire->in_length += (size_t)count;
    else if (count == 0 || !feel_is_not_ready_()) feel_wire_close_(wire);
}

static inline void feel_wire_consume_(FeelWire_ *wire, size_t length) {
    wire->in_length -= length;
    if (length > 0) memmove(wire->in, wire->in + length, wire->in_length);
}

// Opens the wire once the studio's answer has come, and closes it on any other.
static inline void feel_wire_take_answer_(FeelWire_ *wire) {
    wire->in[wire->in_length] = '\0';
    const char *end = strstr(wire->in, "\r\n\r\n");
    if (end && strncmp(wire->in, "HTTP/1.1 101", 12) == 0) {
        feel_wire_consume_(wire, (size_t)(end - wire->in) + 4);
        wire->state = FEEL_WIRE_OPEN_;
    } else if (end || wire->in_length > FEEL_LONGEST_ANSWER_) {
        feel_wire_close_(wire);
    }
}

// Where the text of a message lies in `in`. `end` is 0 until all of it has come.
typedef struct FeelMessage_ {
    size_t start, end;
    const char *fault;
} FeelMessage_;

static inline FeelMessage_ feel_wire_message_at_(const FeelWire_ *wire, size_t offset) {
    const unsigned char *head = (const unsigned char *)wire->in + offset;
    const size_t available = wire->in_length - offset;
    FeelMessage_ message = {0, 0, NULL};
    if (available < 2 || head[0] == FEEL_GOODBYE_) return message; // after a goodbye, the studio closes the socket
    if (head[0] != FEEL_TEXT_ || head[1] > 127) {
        message.fault = "a message that is not text";
        return message;
    }
    size_t head_length = 2;
    if (head[1] == 126) head_length = 4;
    if (head[1] == 127) head_length = FEEL_LONGEST_HEAD_;
    if (available < head_length) return message;
    uint64_t length = head_length == 2 ? head[1] : 0;
    for (size_t i = 2; i < head_length; i++) length = length << 8 | head[i];
    if (length > FEEL_LONGEST_MESSAGE_) {
        message.fault = "a message that is too long";
    } else if (length <= available - head_length) {
        message.start = offset + head_length;
        message.end = message.start + (size_t)length;
    }
    return message;
}

#endif
