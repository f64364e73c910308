from pi_app.platform.sdl import pygame
from pi_app.render.link.link import Link
from pi_app.render.tv.keys import Keys


class Listener(Link):
    def __init__(self):
        super().__init__([])
        self.sent = []

    def send(self, **message):
        self.sent.append(message)


def sent_for(*events):
    link = Listener()
    keys = Keys(link, lambda pixel: None)
    for kind, fields in events:
        keys.hear(pygame.event.Event(kind, {"mod": 0, "scancode": 0} | fields))
    return link.sent


def test_a_held_key_is_let_go_when_the_window_loses_focus():
    sent = sent_for((pygame.KEYDOWN, {"key": pygame.K_SPACE}), (pygame.WINDOWFOCUSLOST, {}))
    assert sent == [{"button": "timer", "down": True}, {"button": "timer", "down": False}]


def test_the_number_row_of_a_french_keyboard_works_the_podiums():
    sent = sent_for((pygame.KEYDOWN, {"key": ord("é"), "scancode": pygame.KSCAN_2}))
    assert sent == [{"button": "podium2", "down": True}]


def test_a_shortcut_marks_nothing():
    assert sent_for((pygame.KEYDOWN, {"key": pygame.K_w, "mod": pygame.KMOD_LCTRL})) == []
