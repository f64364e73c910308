"""The phones' side of the table: who is connected, what each is sent, and what each may do.

Everything here runs on the daemon's loop. A phone's role is looked up afresh for every view and every
command, so a change of role needs no reconnection and leaves nothing behind.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf

from pi_app.api.refusal import Refused
from pi_app.api.view import Record
from pi_app.api.viewer import PUBLIC, Viewer
from pi_app.api.words import _
from pi_app.engine.match.codec import encode
from pi_app.engine.people.phones import pattern
from pi_app.engine.progress import Timing
from pi_app.web.limits import GATHER_MS, REMEMBERED_IDS
from pi_app.web.messages import Do, Message, Pair
from pi_app.web.parts import Fields, Parts, Shared
from pi_app.web.runtime import Runtime

log = logging.getLogger(__name__)

_SLICE_MS = 3


@dataclass(eq=False)
class Connection:
    """One connected phone. Its functions pass a message to the web thread, and never block."""

    ticket: str | None
    send_view: Callable[[bytes], None]  # a view, which takes the place of one not yet sent
    send_reply: Callable[[bytes], None]
    send_parts: Callable[[Fields], None] = lambda fields: None  # they join those not yet sent
    parts: Parts | None = None  # if it takes its view in parts
    board_ticket: str | None = None  # of a scoreboard, which has no role but may have been let in
    is_asking: bool = False  # the table has a request of its
    revision: object = None
    wants_to_pair: bool = False
    has_pattern: bool = False
    last_pairing_message: bytes = b""


class PhoneHub:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._connections: list[Connection] = []
        self._revision: object = None
        self._open_revision: object = None
        self._renewed_ms = -inf
        self._due: list[Connection] = []  # not yet sent the newest shared part
        self._shared: Shared | None = None
        self._outcomes: dict[str, dict[str, str | None]] = {}  # by ticket and command id

    def join(self, connection: Connection) -> None:
        self._connections.append(connection)
        self._revision = None

    def leave(self, connection: Connection) -> None:
        self._connections.remove(connection)
        self._due = [other for other in self._due if other is not connection]
        self._cancel_pairing_request(connection)
        self._note_connected()

    def send_sound(self, sound: Record) -> None:
        for connection in self._connections:
            if connection.board_ticket:
                connection.send_reply(_encode_message("sound", **sound))

    def viewer(self, ticket: str | None) -> Viewer:
        return self._runtime.table.viewer(ticket)

    def receive(self, connection: Connection, message: Message) -> None:
        runtime = self._runtime
        runtime.update(runtime.parts.now_ms())
        if isinstance(message, Do):
            refused = self._do_once(connection.ticket, message)
            # Light and sound come first, and the view before the reply, so the next tap has the new step.
            now_ms = runtime.parts.now_ms()
            runtime.update(now_ms)
            self._answer_with_view(connection, now_ms)
            reply = partial(connection.send_reply, _encode_message("done", id=message.id, refused=refused))
            if any(row.is_private for row in runtime.table.match.game.named(message.command[0])):
                runtime.after_saving(reply)
            else:
                reply()
        elif isinstance(message, Pair):
            self._cancel_pairing_request(connection)
            connection.wants_to_pair, self._revision = message.on, None
        elif self.viewer(connection.ticket).host:
            connection.send_reply(_encode_message("games", games=runtime.table.setup_forms()))
        else:
            connection.send_reply(
                _encode_message("error", cause="only the host's phone may ask for the games")
            )

    def publish(self, now_ms: float) -> float:
        """Returns when to be called again. A hall's views are made in slices, so the ring never waits."""
        due_ms, clock = self._renew(now_ms), self._runtime.parts.now_ms
        until_ms = clock() + _SLICE_MS
        while self._due and self._shared and clock() < until_ms:
            self._send_view(self._due.pop(0), self._shared)
        return now_ms if self._due else due_ms

    def _renew(self, now_ms: float) -> float:
        """Make the shared part again if it is out of date. Returns until when that is put off."""
        runtime = self._runtime
        if not self._connections or self._revision == runtime.revision:
            return inf
        is_private = self._revision is not None and self._open_revision == runtime.open_revision
        if is_private and now_ms < self._renewed_ms + GATHER_MS:
            return self._renewed_ms + GATHER_MS
        self._note_connected()
        for connection in self._connections:
            if connection.wants_to_pair:
                self._request_pairing(connection)
        # Noted first, so that a view that cannot be built is not tried again at every turn of the loop.
        self._revision, self._open_revision, self._renewed_ms = (
            runtime.revision,
            runtime.open_revision,
            now_ms,
        )
        self._shared = None
        self._due.clear()
        self._shared = Shared(runtime.shared_view(now_ms))
        self._due = [connection for connection in self._connections if connection.revision != self._revision]
        return inf

    def _answer_with_view(self, connection: Connection, now_ms: float) -> None:
        """The phone that has acted does not wait for the others."""
        is_put_off = self._renew(now_ms) < inf
        if connection in self._due:
            self._due.remove(connection)
        if is_put_off and not connection.parts:  # A whole view has the clock, so it cannot be an old one.
            self._send_view(connection, Shared(self._runtime.shared_view(now_ms)))
        elif self._shared and (is_put_off or connection.revision != self._revision):
            self._send_view(connection, self._shared)

    def _send_view(self, connection: Connection, shared: Shared) -> None:
        table, connection.revision = self._runtime.table, self._revision
        viewer, is_screen = self.viewer(connection.ticket), table.door.is_screen(connection.board_ticket)
        if connection.parts:
            own = table.room_view() if is_screen else table.own_view(viewer)
            step = table.step if own and not is_screen else None
            if changed := connection.parts.changes(shared, own, step):
                connection.send_parts(changed)
        elif is_screen:
            connection.send_view(shared.whole(shared.view | table.room_view()))
        else:
            connection.send_view(shared.whole(table.view_for(viewer, shared.view)))
        is_asking = table.door.requests.is_asking(connection.ticket or connection.board_ticket)
        if is_asking != connection.is_asking:
            connection.is_asking = is_asking
            connection.send_reply(_encode_message("request", state="waiting" if is_asking else "over"))

    def _do_once(self, ticket: str | None, message: Do) -> str | None:
        """Why the command was refused, or None. One that is sent again gets its first answer."""
        if ticket is None or self.viewer(ticket) == PUBLIC:
            return _("This phone is not paired")
        if ticket not in self._outcomes:
            self._outcomes = {
                known: ids for known, ids in self._outcomes.items() if self.viewer(known) != PUBLIC
            }
        outcomes = self._outcomes.setdefault(ticket, {})
        if message.id not in outcomes:
            outcomes[message.id] = self._do(ticket, message)
            if len(outcomes) > REMEMBERED_IDS:
                del outcomes[next(iter(outcomes))]
        return outcomes[message.id]

    def _do(self, ticket: str, message: Do) -> str | None:
        timing = None
        if message.after_ms is not None:
            timing = Timing(message.after_ms, message.round_trip_ms, self._runtime.parts.now_ms())
        try:
            self._runtime.table.do(message.command, self.viewer(ticket), message.step, timing)
        except Refused as refusal:
            return str(refusal)
        except Exception:  # Without a reply, the phone would send the command again.
            log.exception("A phone's command failed; play goes on")
            return _("That did not work")
        return None

    def _note_connected(self) -> None:
        table = self._runtime.table
        table.set_device(has_board=any(table.door.is_screen(each.board_ticket) for each in self._connections))
        table.set_connected(
            frozenset(connection.ticket for connection in self._connections if connection.ticket)
        )

    def _request_pairing(self, connection: Connection) -> None:
        """Repeat this phone's request to pair until it is approved or turned away, and report the state."""
        table, ticket = self._runtime.table, connection.ticket
        if ticket is None or (connection.has_pattern and table.waiting_phone != ticket):
            connection.wants_to_pair = connection.has_pattern = False
            message = _encode_message("pairing", state="over")
        else:
            try:
                table.ask_to_pair(ticket)
                connection.has_pattern = True
                message = _encode_message("pairing", state="showing", pattern=pattern(ticket))
            except Refused as refusal:
                message = _encode_message("pairing", state="waiting", why=str(refusal))
        if message != connection.last_pairing_message:
            connection.last_pairing_message = message
            connection.send_reply(message)

    def _cancel_pairing_request(self, connection: Connection) -> None:
        table = self._runtime.table
        if connection.wants_to_pair and connection.ticket:
            table.stop_asking_to_pair(connection.ticket)
        connection.wants_to_pair = connection.has_pattern = False
        connection.last_pairing_message = b""


def _encode_message(kind: str, **fields: object) -> bytes:
    return encode({"type": kind, **fields}).encode()
