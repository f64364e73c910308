"""A random evening of taps on the real pages, played calmly or with every tap doubled."""

import random

GAMES = (
    "weakest-link players=Ann,Bob,Cat rounds=2",
    "kneipenquiz players=Ann,Bob tiles=house",
    "brand-quest players=Ann,Bob board=house",
    "brand-quest players=Ann,Bob bank=device",
)

# Taps a button, and with a gap taps the same spot again once the table has answered, which is the worst case.
TAP = """async ([luck, gapMs, step, clock]) => {
  const { state } = await import("/static/js/state.js");
  const until = async (holds) => {
    for (const giveUpMs = Date.now() + 15000; !holds(); ) {
      if (Date.now() > giveUpMs) throw Error(`never: ${holds}`);
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
  };
  const tap = async (clientX, clientY) => {
    const under = document.elementFromPoint(clientX, clientY);
    if (under.closest("button:disabled")) return;
    for (const type of ["pointerdown", "click"]) {
      under.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, cancelable: true }));
    }
    await until(() => !state.link.pending.size);
  };
  await until(() => state.view.step === step && (state.view.clock?.state ?? null) === clock);
  state.isGuarded = false; // The quiet after the buzzer is over.
  state.redraw();
  const buttons = [...document.querySelectorAll(":is(main, .dock) button:enabled:not([data-repeats])")];
  const target = buttons[Math.floor(luck * buttons.length)];
  if (!target) return null;
  const words = target.textContent;
  target.scrollIntoView({ block: "center" });
  const { x, y, width, height } = target.getBoundingClientRect();
  await tap(x + width / 2, y + height / 2);
  if (gapMs) {
    finger.gapMs = gapMs;
    await tap(x + width / 2 + 3, y + height / 2 - 3);
    finger.gapMs = 1000;
  }
  return words;
}"""


def clock(view):
    return view["clock"] and view["clock"]["state"]


def evening(room, phones, seed, taps, is_nervous):
    """What happened at each of `taps` in each game. The phones must be let past `limits.MESSAGE_BURST`."""
    dice, story = random.Random(seed), []
    for game in GAMES:
        # Not as a move, or Undo would lead back to the evening before.
        room.rig.call(lambda game=game: room.table.do(("begin", *game.split())))
        view = room.show("host")
        first_step = view["step"]
        for _ in range(taps):
            (phone,), gap_ms = dice.choices(phones, (3, 1)), dice.randint(80, 280)
            words = phone.evaluate(TAP, [dice.random(), is_nervous and gap_ms, view["step"], clock(view)])
            if dice.random() < 0.3 and room.table.match.running_clock:
                room.run_out()
            view = room.show("host")
            story.append((game, view["step"] - first_step, words, clock(view), view["board"]))
    return story
