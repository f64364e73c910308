"""Reads a picture or a sound back from whichever pack has it."""

import re
import sqlite3
from contextlib import closing, suppress
from hashlib import blake2b
from pathlib import Path

from pi_app.questions.built_in import MEDIA
from pi_app.questions.pack import open_pack, owned_ids

TYPES = {".jpg": "image/jpeg", ".png": "image/png", ".mp3": "audio/mpeg"}
NAME = re.compile(r"[0-9a-f]{24}\.(?:jpg|png|mp3)")


def name_of(data: bytes, suffix: str) -> str:
    return blake2b(data, digest_size=12).hexdigest() + suffix


def read(folder: Path, name: str) -> bytes | None:
    """`folder` has the owner's packs. None if its pack has been removed or is damaged."""
    if not NAME.fullmatch(name):
        return None
    with suppress(OSError):
        return (MEDIA / name).read_bytes()
    for pack_id in owned_ids(folder):
        with suppress(sqlite3.Error, OSError):
            if pack := open_pack(folder, pack_id):
                with closing(pack):
                    if data := pack.media(name):
                        return data
    return None
