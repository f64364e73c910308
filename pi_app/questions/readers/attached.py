"""Gives a question the picture or sound that its file names."""

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.media.excerpt import read_excerpt
from pi_app.questions.readers.entry import Entry, Reading, quoted
from pi_app.questions.readers.media import media_fault
from pi_app.questions.readers.sources import Source, is_sound


def attach(entry: Entry, source: Source | None, reading: Reading) -> str:
    """Its names become stored ones. Returns why it is skipped, if it is. A broken file raises."""
    members, excerpt = [], entry.excerpt
    for named in entry.media:
        name, _mark, span = named.partition("#t=")
        if not (source and (member := source.find(name))):
            return f"{media_fault()}: {quoted(name)}" if "." in name else media_fault()
        members.append(member)
        excerpt = span or excerpt
    # With both, the picture is often the record's sleeve, which gives the song away.
    members = sorted(dict.fromkeys(members), key=is_sound, reverse=True)
    if len(members) > 2 or any(map(is_sound, members[1:])):
        return _("has more pictures or sounds than one question can show")
    for name in entry.answer_media[:1]:
        if source and (member := source.find(name)) and not is_sound(member):
            members[1:] = [member] if members else ["", member]
        elif "." in name:
            reading.notes.append(
                _("{where}: the answer's picture {name} is missing.", where=entry.where, name=quoted(name))
            )
    asked, shown = (*members, "", "")[:2]
    try:
        part = read_excerpt(excerpt) if is_sound(asked) else None
    except InputError as error:
        return str(error)
    entry.media = (source.stored(asked, part),) if source and asked else ()
    entry.answer_media = (source.stored(shown),) if source and shown else ()
    return ""
