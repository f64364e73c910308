"""Hands over the elements of a large XML file one by one, without ever holding the whole tree."""

from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser
from xml.parsers import expat

from pi_app.api.words import _
from pi_app.platform.errors import InputError

_CHUNK_BYTES = 1 << 16
_MAX_ELEMENT_MB = 4


def elements(file: IO[bytes], depth: int) -> Iterator[Element]:
    """The finished elements that lie `depth` levels under the root.

    `iterparse` would do, but it calls into Python for every element, which doubles the time.
    """
    builder = TreeBuilder()
    holder = builder.start("holder", {})  # lets the tree be reached while it is still growing
    parser = XMLParser(target=builder)
    prolog = expat.ParserCreate()
    prolog.StartDoctypeDeclHandler = _refuse_doctype
    held_bytes = 0
    while chunk := file.read(_CHUNK_BYTES):
        if len(holder) == 0:
            prolog.Parse(chunk)
        parser.feed(chunk)
        finished = _detach(holder, depth, growing=True)
        held_bytes = 0 if finished else held_bytes + len(chunk)
        if held_bytes > _MAX_ELEMENT_MB << 20:
            raise InputError(
                _("has a row, a table or a question that unpacks to over {most} MB", most=_MAX_ELEMENT_MB)
            )
        yield from finished
    parser.close()
    yield from _detach(holder, depth, growing=False)


def local(name: str) -> str:
    """A tag or attribute's name without its namespace, on which programs differ."""
    return name.rpartition("}")[2]


def _detach(parent: Element, depth: int, *, growing: bool) -> list[Element]:
    """In a growing tree, only the last child at each level can be unfinished."""
    finished = parent[:-1] if growing else parent[:]
    del parent[: len(finished)]
    if depth == 0:
        return finished
    found = [element for child in finished for element in _detach(child, depth - 1, growing=False)]
    return found + _detach(parent[0], depth - 1, growing=True) if len(parent) else found


def _refuse_doctype(*_parts: object) -> None:
    raise InputError(_("has an XML document type, which no quiz needs and which could unpack hugely"))
