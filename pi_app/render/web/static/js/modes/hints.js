// How a scoreboard teaches: the card that a match opens under, the presses that matter, a hold on its way.

import { h } from "../dom.js";
import { state } from "../state.js";
import { _ } from "../words.js";

export const how = (gesture) =>
  ({ hold: _("Hold"), double: _("Tap twice"), together: _("Hold two"), count: _("Tap once for 1, twice for 2…") })[gesture] ?? _("Tap");

export function lesson({ lesson: presses, seating, kit }) {
  if (!presses) return null;
  const told = { hold: _("Hold your button"), double: _("Tap your button twice, quickly"), together: _("Hold two buttons"), count: _("Tap once for 1, twice for 2…") };
  const card = ({ button, gesture, label }) =>
    h(
      "li.card",
      h("span.buzzers", { is: { [gesture]: true } }, h("i"), gesture === "together" && h("i")),
      h("small", button === "timer" ? _("Press the timer") : (told[gesture] ?? _("Tap your button"))),
      h("b", label),
    );
  const hasUndo = kit.podiums < 2 || presses.some(({ gesture }) => gesture === "together");
  return h(
    "section.asking.lesson",
    h("h2", _("How to play")),
    h("ol.cells", { vars: { columns: presses.length } }, presses.map(card)),
    !hasUndo && h("p.quiet", _("Made a mistake? Hold any two podiums for 2 s to undo it")),
    h("ul.party", seating.map(({ name, podium }) => h("li", podium && h("span.number", podium), name))),
  );
}

export function hints(view) {
  if (view.asleep) return null;
  const isCovered = view.menu_page || view.pairing || view.choosing;
  // These show the podiums' presses themselves, or look back.
  const isTimers = !isCovered && (view.lesson || view.picture || view.home?.step === "players");
  const controls = view.controls.filter(({ buttons }) => !isTimers || buttons.includes("timer"));
  const rank = (control) => (playerOf(control) ? 0 : control.buttons.includes("timer") ? 2 : 1);
  const leading = controls.filter(({ leads }) => leads).sort((one, other) => rank(one) - rank(other));
  // A handset has two ways to say some things.
  const large = leading.filter(({ label }, at) => leading.findIndex((other) => other.label === label) === at);
  const quiet = controls.filter(({ leads }) => !leads);
  const asides = [
    quiet.find(({ buttons, hold }) => buttons.includes("timer") && !hold),
    quiet.filter(({ action }) => action === "undo").pop(),
  ];
  const press = (control, at) =>
    h(
      "li",
      playerOf(control) && playerOf(control) !== playerOf(large[at - 1]) && h("b.whose", playerOf(control)),
      keys(control, view.kit),
      h("span", h("small", { is: { [control.gesture]: true } }, how(control.gesture)), h("b", control.label)),
    );
  return h(
    "footer.hints",
    h("ul.presses", { "aria-label": _("What the buttons do") }, large.map(press)),
    h("div.asides", filling(view.gesture) || asides.map(aside)),
  );
}

const playerOf = (control) =>
  control?.players.length === 1 && !control.buttons.includes("timer") && control.players[0];

function aside(control) {
  if (!control) return null;
  const held = { together: _("Hold two podiums for 2 s: undo"), hold: _("Hold the timer: undo") };
  return h("span", held[control.gesture] ?? [keys(control, state.view.kit), control.label]);
}

/** The buttons of the kind that this table is using. */
function keys({ buttons }, kit) {
  const names = { timer: _("Timer"), right: _("Blue"), wrong: _("Red"), bank: _("Yellow"), undo: _("White") };
  const numbers = (pattern) => [...new Set(buttons.map((name) => pattern.exec(name)?.[1]).filter(Boolean))];
  const [podiums, small] = [numbers(/^(?:podium|hand(?=\d\.big))(\d)/), numbers(/\.(\d)$/)];
  const isSpare = (name) => kit.own && podiums.length > 0 && name !== "timer"; // the pad, beside one's own
  const own = buttons.filter((name) => names[name] && !isSpare(name)).map((name) => h("kbd", names[name]));
  if (small.length && kit.in_use !== "podium") {
    return [own, h("kbd", _("Small button {number}", { number: small.join(" ") }))];
  }
  const isEvery = podiums.length > 2 && podiums.length >= kit.podiums;
  return [own, isEvery ? h("kbd", _("Any podium")) : podiums.map((number) => h("span.number", number))];
}

function filling(gesture) {
  if (!gesture?.label) return null;
  const { buttons, label, span_ms: spanMs, elapsed_ms: goneMs } = gesture;
  // A new element for each view, so that its animation starts from where the table says the hold is.
  const vars = { span: `${spanMs}ms`, gone: `${goneMs}ms` };
  return h("span.filling", { key: `${buttons} ${goneMs}`, vars }, _("Keep holding: {action}", { action: label }));
}
