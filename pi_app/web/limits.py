"""What one client may ask of the server. docs/phone-protocol.md states the same figures."""

import time

MESSAGE_BYTES = 8192
COMMAND_WORDS = 128
ID_LETTERS = 64
REMEMBERED_IDS = 256
UNREAD_REPLIES = 100
GATHER_MS = 250  # the longest that one seat's private move waits before the other phones hear of it

MESSAGES_A_SECOND, MESSAGE_BURST = 20, 40
REQUESTS_A_SECOND, REQUEST_BURST = 100, 1000

# The daemon's loop uses `select`, which fails on a file descriptor above 1023.
# A browser opens up to six while it loads the page, and one to play.
CONNECTIONS = 800
CONNECTIONS_AN_ADDRESS = 400
WRONG_CODES, WRONG_CODES_MS = 10, 60_000
ROUND_TRIPS_KEPT = 60
LONGEST_ROUND_TRIP_MS = 750
IDLE_S = 15.0
STREAM_SILENT_S = 9.0
BOARD_PICTURES = 2  # each is drawn by a process of its own

UPLOAD_BYTES = 32 << 20
UPLOAD_WITH_MEDIA_BYTES = 1000 << 20  # a ZIP, a workbook or a Word file
UPLOAD_KEPT_S = 900.0
READING_S = 300.0  # since the last sign of progress
EDITS_BYTES = 1 << 20
BACKUP_BYTES = 2000 << 20


class Allowance:
    """A token bucket."""

    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._at_s = burst, time.monotonic()

    def take(self) -> bool:
        now_s = time.monotonic()
        self._left = min(self._burst, self._left + (now_s - self._at_s) * self._a_second)
        self._at_s = now_s
        if self._left < 1:
            return False
        self._left -= 1
        return True
