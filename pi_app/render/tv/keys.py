"""Turns the window's keys and clicks into messages for the daemon."""

from collections.abc import Callable

from pi_app.platform.sdl import pygame
from pi_app.render.link import keymap
from pi_app.render.link.link import Link

_MENU_KEYS = {
    pygame.K_UP: "previous",
    pygame.K_DOWN: "next",
    pygame.K_RIGHT: "right",
    pygame.K_RETURN: "pick",
    pygame.K_KP_ENTER: "pick",
    pygame.K_LEFT: "left",
    pygame.K_ESCAPE: "back",
    pygame.K_BACKSPACE: "rub-out",
    pygame.K_MENU: "menu",
    pygame.K_HOME: "home",
}
# By place, since a French keyboard's number row types other signs.
_DIGITS = {getattr(pygame, f"KSCAN_{pad}{digit}"): str(digit) for pad in ("", "KP_") for digit in range(1, 9)}
_MOUSE = -1
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI


class Keys:
    def __init__(self, link: Link, button_at: Callable[[tuple[int, int]], str | None]) -> None:
        self._link, self._button_at = link, button_at
        self._held: dict[int, str] = {}  # the button that each key, or the mouse, is holding down

    def hear(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and not event.mod & _SHORTCUT:
            self._key_down(event.key, event.scancode)
        elif event.type == pygame.KEYUP:
            self._release(event.key)
        # The key that opened the page may still be down, and repeating.
        elif event.type == pygame.TEXTINPUT and self._is_typing and not self._held:
            self._link.send(text=event.text)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(self._button_at(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(_MOUSE)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.release_all()

    def release_all(self) -> None:
        for holder in list(self._held):
            self._release(holder)

    @property
    def _is_typing(self) -> bool:
        page = self._link.showing and (
            self._link.showing.view["menu_page"] or self._link.showing.view["choosing"]
        )
        return bool(page and page["takes_text"])

    def _key_down(self, key: int, scancode: int) -> None:
        character = _DIGITS.get(scancode) or (chr(key) if 0 < key < 128 else "")
        if key in _MENU_KEYS:
            self._link.send(key=_MENU_KEYS[key])
        elif self._is_typing:
            return
        elif character == keymap.MENU:
            self._link.send(key="menu")
        elif character == keymap.HOME:
            self._link.send(key="home")
        elif character in keymap.BUTTONS:
            self._press(key, keymap.BUTTONS[character])

    def _click(self, button: str | None) -> None:
        if button == "menu":
            self._link.send(key="menu")
        elif button:
            self._press(_MOUSE, button)

    def _press(self, holder: int, button: str) -> None:
        self._held[holder] = button
        self._link.send(button=button, down=True)

    def _release(self, holder: int) -> None:
        button = self._held.pop(holder, None)
        if button and button not in self._held.values():
            self._link.send(button=button, down=False)
