"""A WebSocket client on a bare socket, so that tests see the very bytes that a phone is sent."""

import itertools
import json
import socket
import struct

PATIENCE_S = 10
TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10

_ids = itertools.count()


class Closed(Exception):
    def __init__(self, code):
        self.code = code


def frame(payload, opcode=TEXT):
    """With a mask of zeros, which leaves the payload as it is."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else struct.pack("!BH", 0x80 | 126, size)
    return bytes([0x80 | opcode]) + length + bytes(4) + payload


class Phone:
    def __init__(self, port, cookie=None, path="/ws", receive_buffer=None):
        self.cookie, self.heard, self.view, self._unread = cookie, b"", None, b""
        self.socket = socket.socket()
        self.socket.settimeout(PATIENCE_S)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if receive_buffer:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.socket.connect(("127.0.0.1", port))
        self.socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n"
            f"Cookie: quizring={cookie}\r\n\r\n".encode()
        )
        while b"\r\n\r\n" not in self._unread:
            self._fill()
        head, _, self._unread = self._unread.partition(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 101"), head
        self.next("parts" if "parts" in path else "view")

    def send(self, **message):
        self.socket.sendall(frame(json.dumps(message).encode()))

    def do(self, *command, step=None, id=None):
        """Why it was refused, or None."""
        step = self.view.get("step", 0) if step is None else step
        self.send(type="do", id=id or str(next(_ids)), step=step, command=command)
        return self.next("done")["refused"]

    def next(self, kind):
        while (message := json.loads(self.read()))["type"] != kind:
            pass
        return message

    def until(self, holds):
        while not holds(self.view):
            self.next("view")
        return self.view

    def catch_up(self):
        """Read all that was sent before the answer to a command that does nothing."""
        self.do("nothing")
        return self.view

    def closing_code(self):
        try:
            while True:
                self.read()
        except Closed as closed:
            return closed.code

    def read(self):
        while (payload := self._take()) is None:
            self._fill()
        self.heard += payload
        if payload.startswith(b'{"type":"view"'):
            self.view = json.loads(payload)["view"]
        return payload

    def arrived(self):
        """The messages that one read of the socket completes, unparsed."""
        self._fill()
        return list(iter(self._take, None))

    def close(self):
        self.socket.close()

    def _take(self):
        while len(data := self._unread) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            opcode, payload, self._unread = data[0] & 15, data[start:end], data[end:]
            if opcode == CLOSE:
                raise Closed(int.from_bytes(payload[:2]))
            if opcode != PING:
                return payload
            self.socket.sendall(frame(payload, PONG))
        return None

    def _fill(self):
        if not (data := self.socket.recv(1 << 16)):
            raise Closed(None)
        self._unread += data
