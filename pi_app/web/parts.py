"""Views as bytes. What all phones share is encoded once, and a page is sent only the fields that changed."""

from collections.abc import Mapping
from functools import cached_property

from pi_app.api.view import View
from pi_app.engine.match.codec import encode

Fields = dict[str, bytes]  # each as JSON


def message_of(kind: str, fields: Fields) -> bytes:
    body = b",".join([b'"%s":%s' % (name.encode(), text) for name, text in fields.items()])
    return b'{"type":"%s","%s":{%s}}' % (kind.encode(), kind.encode(), body)


class Shared:
    def __init__(self, view: View) -> None:
        self.view, self.fields = view, _encoded(view)

    @cached_property
    def _public(self) -> bytes:
        return message_of("view", self.fields)

    def whole(self, view: View) -> bytes:
        """The `view` message for a view that was made from this one."""
        if view is self.view:
            return self._public
        own = {
            name: value
            for name, value in view.items()
            if name not in self.view or value is not self.view.get(name)
        }
        return message_of("view", self.fields | _encoded(own))


class Parts:
    """What one page has been sent."""

    def __init__(self) -> None:
        self._sent: Fields = {}
        self._own: Mapping[str, object] = {}
        self._own_fields: Fields = {}

    def changes(self, shared: Shared, own: View, step: int | None) -> Fields:
        """A field that has gone becomes null."""
        if own is not self._own:
            self._take(own)
        before, now = (
            self._sent,
            shared.fields | self._own_fields | {"step": b"null" if step is None else b"%d" % step},
        )
        self._sent = now
        gone = dict.fromkeys(before.keys() - now.keys(), b"null")
        return gone | {name: text for name, text in now.items() if before.get(name) != text}

    def _take(self, own: Mapping[str, object]) -> None:
        """Comparing is quicker than encoding."""
        fields = {}
        for name, value in own.items():
            sent_as = "own_board" if name == "board" else name
            is_same = name in self._own and self._own[name] == value
            fields[sent_as] = self._own_fields[sent_as] if is_same else encode(value).encode()
        self._own, self._own_fields = own, fields


def _encoded(view: Mapping[str, object]) -> Fields:
    return {name: encode(value).encode() for name, value in view.items()}
