"""The one error that a command reports without a traceback."""


class InputError(Exception):
    """Something the user gave cannot be used. The message names the place, the cause and the fix."""
