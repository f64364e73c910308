"""Reads a large XML file without holding its whole tree."""

from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from pi_app.api.words import _
from pi_app.platform.errors import InputError

MAX_ELEMENT_MB = 4


def elements(file: IO[bytes], depth: int) -> Iterator[Element]:
    """The finished elements that lie `depth` levels under the root."""
    parents: list[Element] = []
    start = 0
    try:
        for event, element in iterparse(file, ("start", "end"), forbid_dtd=True):
            if event == "start":
                parents.append(element)
                if file.tell() - start > MAX_ELEMENT_MB << 20:
                    raise too_large()
                continue
            parents.pop()
            if len(parents) == depth:
                yield element
                parents[-1].clear()
                start = file.tell()
    except DefusedXmlException:
        raise document_type() from None


def too_large() -> InputError:
    return InputError(
        _("has a row, a table or a question that unpacks to over {most} MB", most=MAX_ELEMENT_MB)
    )


def document_type() -> InputError:
    return InputError(_("has an XML document type, which no quiz needs and which could unpack hugely"))
