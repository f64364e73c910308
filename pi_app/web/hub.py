"""The phones' side of the table: who is connected, what each is sent, and what each may do.

Everything here runs on the daemon's loop. A phone's role is looked up afresh for every view and every
command, so a change of role needs no reconnection and leaves nothing behind.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from pi_app.api.refusal import Refused
from pi_app.api.viewer import PUBLIC, Viewer
from pi_app.api.words import _
from pi_app.engine.match.codec import encode
from pi_app.engine.people.phones import pattern
from pi_app.web.limits import REMEMBERED_IDS
from pi_app.web.messages import Do, Message, Pair
from pi_app.web.runtime import Runtime

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Line:
    """One open socket. Its two functions hand a message to the web thread, and never wait."""

    ticket: str | None
    show: Callable[[bytes], None]  # a view, which takes the place of one not yet sent
    tell: Callable[[bytes], None]
    revision: object = None
    is_knocking: bool = False
    has_pattern: bool = False
    pairing_told: bytes = b""


class PhoneHub:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._lines: list[Line] = []
        self._revision: object = None
        self._outcomes: dict[str, dict[str, str | None]] = {}  # by ticket and command id

    def join(self, line: Line) -> None:
        self._lines.append(line)
        self._revision = None

    def leave(self, line: Line) -> None:
        self._lines.remove(line)
        self._stop_knocking(line)
        self._note_lines()

    def viewer(self, ticket: str | None) -> Viewer:
        return self._runtime.table.viewer(ticket)

    def hear(self, line: Line, message: Message) -> None:
        runtime = self._runtime
        runtime.update(runtime.parts.now_ms())
        if isinstance(message, Do):
            refused = self._do_once(line.ticket, message)
            # Light and sound come first, and the view before the reply, so the next tap has the new step.
            now_ms = runtime.parts.now_ms()
            runtime.update(now_ms)
            self.publish(now_ms)
            line.tell(_pack("done", id=message.id, refused=refused))
        elif isinstance(message, Pair):
            self._stop_knocking(line)
            line.is_knocking, self._revision = message.on, None
        elif self.viewer(line.ticket).host:
            line.tell(_pack("games", games=runtime.table.setup_forms()))
        else:
            line.tell(_pack("error", cause="only the host's phone may ask for the games"))

    def publish(self, now_ms: float) -> None:
        runtime = self._runtime
        if not self._lines or self._revision == runtime.revision:
            return
        self._note_lines()
        for line in self._lines:
            if line.is_knocking:
                self._knock(line)
        # Noted first, so that a view that cannot be built is not tried again at every turn of the loop.
        self._revision = runtime.revision
        views: dict[Viewer, bytes] = {}
        shared = runtime.shared_view(now_ms)
        due = [(line, self.viewer(line.ticket)) for line in self._lines if line.revision != self._revision]
        for _line, viewer in due:
            if viewer not in views:
                views[viewer] = _pack("view", view=runtime.table.view_for(viewer, shared))
        for line, viewer in due:
            line.revision = self._revision
            line.show(views[viewer])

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
        try:
            self._runtime.table.do(message.command, self.viewer(ticket), message.step)
        except Refused as refusal:
            return str(refusal)
        except Exception:  # The phone has to hear something, or it would send the same again.
            log.exception("A phone's command failed; play goes on")
            return _("That did not work")
        return None

    def _note_lines(self) -> None:
        self._runtime.table.set_connected(frozenset(line.ticket for line in self._lines if line.ticket))

    def _knock(self, line: Line) -> None:
        """Keep asking for this phone until it has had its turn."""
        table, ticket = self._runtime.table, line.ticket
        if ticket is None or (line.has_pattern and table.waiting_phone != ticket):
            line.is_knocking = line.has_pattern = False
            news = _pack("pairing", state="over")
        else:
            try:
                table.ask_to_pair(ticket)
                line.has_pattern = True
                news = _pack("pairing", state="showing", pattern=pattern(ticket))
            except Refused as refusal:
                news = _pack("pairing", state="waiting", why=str(refusal))
        if news != line.pairing_told:
            line.pairing_told = news
            line.tell(news)

    def _stop_knocking(self, line: Line) -> None:
        table = self._runtime.table
        if line.is_knocking and line.ticket:
            table.stop_asking_to_pair(line.ticket)
        line.is_knocking = line.has_pattern = False
        line.pairing_told = b""


def _pack(kind: str, **fields: object) -> bytes:
    return encode({"type": kind, **fields}).encode()
