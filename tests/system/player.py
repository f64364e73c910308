"""Plays an installed Quizring through the screens' socket, with nothing but the standard library.

player.py tap BUTTON... | key KEY | show | clock | view | hotspot on|off | shut-down
"""

import json
import socket
import sys
import time

SOCKET = "/run/quizring/screens.sock"


def view_after(*messages):
    with socket.socket(socket.AF_UNIX) as screen, socket.socket(socket.AF_UNIX) as watcher:
        screen.connect(SOCKET)
        for message in messages:
            screen.sendall(json.dumps(message).encode() + b"\n")
            time.sleep(0.2)
        watcher.settimeout(10)
        watcher.connect(SOCKET)
        return json.loads(watcher.makefile().readline())["view"]


def pick(item):
    for _ in range(40):
        if view_after()["menu"] == item:
            return view_after({"key": "pick"})
        view_after({"key": "previous"})
    sys.exit(f"{item} is not on the menu")


match sys.argv[1:]:
    case ["tap", *buttons]:
        view_after(*({"button": button, "down": down} for button in buttons for down in (True, False)))
    case ["key", key]:
        view_after({"key": key})
    case ["show"]:
        view = view_after()
        print(json.dumps([view["round"], view["clock"], view["board"]["banked"], view["board"]["chain"]]))
    case ["clock"]:
        print(view_after()["clock"]["state"])
    case ["view"]:
        print(json.dumps(view_after()))
    case ["hotspot", switch]:
        view_after({"key": "menu"})
        if view_after()["kit"]["podiums"]:
            pick("settings")
        pick("hotspot")
        pick(switch)
        while view_after()["menu"]:
            view_after({"key": "back"})
    case ["shut-down"]:
        view_after({"key": "menu"})
        pick("shut-down")
        try:
            pick("yes")
        except (OSError, ValueError):
            print("The daemon has gone")
