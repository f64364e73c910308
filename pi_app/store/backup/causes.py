"""Why a backup could not be made or restored, in words for a player. The technical cause goes to the log."""

import errno
import logging
import sqlite3

from pi_app.api.words import N_, _
from pi_app.platform.errors import InputError
from pi_app.store import reading
from pi_app.store.unsaved import NoAnswer

log = logging.getLogger(__name__)

_FULL = N_("The disk is full")
_FORBIDDEN = N_("Quizring has no permission to use that file or folder")
_BY_NUMBER = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EACCES: _FORBIDDEN,
    errno.EPERM: _FORBIDDEN,
    errno.ENOENT: N_("No such file or folder was found"),
    errno.EISDIR: N_("That is a folder, and not a file"),
}


def in_words(error: Exception) -> str:
    if isinstance(error, InputError):
        return str(error)
    log.warning("%s", error)
    if isinstance(error, reading.NewerSave):
        return _("The matches were saved by a newer release. Update this Quizring first")
    if isinstance(error, NoAnswer):
        return _("The running Quizring does not answer. Stop it, and try again")
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
        return _(_FULL)
    if isinstance(error, OSError) and error.errno in _BY_NUMBER:
        return _(_BY_NUMBER[error.errno])
    return _("The disk cannot be read or written")


def not_made(error: Exception) -> str:
    return _("No backup could be made. {cause}", cause=in_words(error))


def not_restored(error: Exception) -> str:
    return _("This file cannot be restored. {cause}. Nothing was changed", cause=in_words(error))
