"""A guest at the reference kit, who knows nothing but what the view's `controls` offer."""

from contextlib import closing, contextmanager

from pi_app.config import Config, Pins, Sound
from tests.sitting import Sitting

REFERENCE_KIT = Config(pins=Pins(right=None, wrong=None, bank=None, undo=None), sound=Sound(mute=True))


def lines_for(gesture, buttons, hold_ms):
    if gesture == "together":
        first, second = buttons[:2]
        return [
            f"down {first}",
            f"down {second}",
            f"wait {hold_ms / 1000 + 0.1}",
            f"up {first}",
            f"up {second}",
        ]
    if gesture == "hold":
        return [f"hold {buttons[0]} {hold_ms / 1000 + 0.1:.1f}"]
    return [f"tap {buttons[0]}"] * (2 if gesture == "double" else 1)


class Guest:
    def __init__(self, sitting):
        self.sitting = sitting
        self.presses = self.holds = 0
        self.view = sitting.show()

    def make(self, control, button=None):
        self.presses += 2 if control["gesture"] == "double" else 1
        self.holds += control["hold"]
        lines = lines_for(control["gesture"], [button] if button else control["buttons"], control["hold_ms"])
        # A count differs each time, since one tap may be a vote for oneself.
        self.sitting.run(*lines * (1 + self.presses % 3 if control["gesture"] == "count" else 1))
        self.wait(1.3)
        assert self.view["menu"] is None and "refuse" not in self.view["sounds"], self.view["notice"]
        return self.view

    def wait(self, seconds):
        self.view = self.sitting.play(f"wait {seconds}")

    def offered(self, label=None, button=None, gesture=None):
        return [
            control
            for control in self.view["controls"]
            if label in (None, control["label"])
            and button in (None, *control["buttons"])
            and gesture in (None, control["gesture"])
        ]

    def press(self, label=None, button=None, gesture=None):
        found = self.offered(label, button, gesture)
        assert found, (label, button, self.view["controls"])
        return self.make(found[0], button)

    def choose(self, label):
        """Tap until it is lit, and pick it."""
        for _ in range(30):
            page = self.view["choosing"]["page"]
            if page["items"][page["at"]]["label"] == label:
                return self.timer()
            self.press("Next")
        raise AssertionError(f"{label} is not offered: {self.view['choosing']}")

    def timer(self):
        return self.press(button="timer", gesture="tap")

    def pick(self, tile):
        for _ in self.view["home"]["tiles"]:
            if self.view["home"]["choice"] != tile:
                self.press("Next")
        assert self.view["home"]["choice"] == tile
        return self.timer()

    def begin(self, game, way, podiums=(1, 3, 4)):
        for podium in podiums:
            self.press(button=f"podium{podium}", gesture="tap")
        self.timer()
        self.pick(game)
        return self.pick(way)

    def play_to_the_end(self, rng):
        """Any press that the TV shows large, or else wait for the clock."""
        for _ in range(1500):
            view = self.view
            if asked := view["choosing"]:
                for _tap in range(rng.randrange(len(asked["choices"]))):
                    self.press("Next")
                self.timer()
                continue
            leading = [c for c in view["controls"] if c["leads"] and c["label"] != "Enter the tiles"]
            if view["phase"] == "over" and not any(c["action"] == "result" for c in leading):
                return view
            wanted = [c for c in leading if c["buttons"] != ["timer"] and c["action"] != "bank"]
            is_running = view["clock"] and view["clock"]["state"] == "running"
            if is_running and (not wanted or rng.random() < 0.3):
                self.wait(view["clock"]["remaining_ms"] / 1000 + 2.1)
                continue
            is_stuck = not wanted or all(c["action"] in ("starter", "swap") for c in wanted)
            control = rng.choice(
                [c for c in leading if c["buttons"] == ["timer"]] or wanted if is_stuck else wanted
            )
            # Somebody who is offered a purchase takes it, or the game would hardly end.
            control = next((c for c in wanted if c["action"] == "buy"), control)
            self.make(control, rng.choice(control["buttons"]))
            if self.view["phase"] == "over":
                self.wait(2.1)
        raise AssertionError(f"no end: {self.view}")


@contextmanager
def arriving(folder, config=REFERENCE_KIT, seed=1):
    with closing(Sitting(folder, config, seed, home=True)) as sitting:
        yield Guest(sitting)
