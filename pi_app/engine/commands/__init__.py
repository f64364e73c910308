"""The table's one list of commands. A word that is not in it is looked up in the game's actions."""

from collections.abc import Callable
from typing import NamedTuple

from pi_app.engine.commands import clock, device, history, matches, modes, people, questions


class TableCommand(NamedTuple):
    run: Callable[..., None]  # takes the table, then the arguments as text
    is_timeless: bool = False  # it means the same whatever has happened since a phone last looked
    is_for_mode: bool = False  # it works the mode that is open, and so does not close it
    needs_button: bool = False  # no phone may give it


COMMANDS = {
    "timer": TableCommand(clock.tap_timer),
    "start": TableCommand(clock.start),
    "pause": TableCommand(clock.pause, is_timeless=True),
    "resume": TableCommand(clock.resume),
    "restart": TableCommand(clock.restart),
    "undo": TableCommand(history.undo),
    "redo": TableCommand(history.redo),
    "game": TableCommand(matches.choose_game),
    "new-match": TableCommand(matches.new_match),
    "setup": TableCommand(matches.set_up),
    "begin": TableCommand(matches.begin_afresh),
    "option": TableCommand(matches.change_option),
    "seats": TableCommand(matches.change_seats),
    "carry-on": TableCommand(matches.carry_on),
    "rename": TableCommand(people.rename, is_timeless=True),
    "merge": TableCommand(people.merge),
    "approve": TableCommand(people.approve),
    "hand-over": TableCommand(people.hand_over),
    "allow": TableCommand(people.allow, is_timeless=True),
    "deny": TableCommand(people.deny, is_timeless=True),
    "remove-guest": TableCommand(people.remove_guest, is_timeless=True),
    "door": TableCommand(people.door, is_timeless=True),
    "forget-phones": TableCommand(people.forget_phones),
    "without-phones": TableCommand(people.stop_waiting),
    "unban": TableCommand(questions.unban),
    "volume": TableCommand(device.volume, is_timeless=True),
    "mute": TableCommand(device.mute, is_timeless=True),
    "language": TableCommand(device.language, is_timeless=True),
    "gentle": TableCommand(device.gentle, is_timeless=True),
    "voice": TableCommand(device.voice),
    "hotspot": TableCommand(device.hotspot),
    "prepare-card": TableCommand(device.prepare_card),
    "lan": TableCommand(device.lan),
    "shut-down": TableCommand(device.shut_down),
    "home": TableCommand(modes.home, is_for_mode=True),
    "choose": TableCommand(modes.choose, is_for_mode=True),
    "open-menu": TableCommand(modes.open_menu, is_for_mode=True, needs_button=True),
    "menu": TableCommand(modes.menu, is_for_mode=True, needs_button=True),
    "teach": TableCommand(modes.teach, is_for_mode=True, needs_button=True),
    "pair": TableCommand(modes.pair, is_for_mode=True, needs_button=True),
    "pair-host": TableCommand(people.pair_host, needs_button=True),
    "pair-newcomer": TableCommand(people.pair_newcomer, needs_button=True),
    "turn-away": TableCommand(people.turn_away, needs_button=True),
    "done": TableCommand(modes.done, is_for_mode=True, needs_button=True),
}
