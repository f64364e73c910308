// The host's buttons, of which a seat that may mark has the marks. They keep their places, and are greyed
// out while they would do nothing.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { offeredFor, take, timerOffer } from "./offers.js";
import { state } from "./state.js";
import { _ } from "./words.js";

export const MARKS = ["wrong", "bank", "right"];

/** `marks` names the marking buttons that this game has now. */
export function dock(marks) {
  const labels = { wrong: _("Wrong"), bank: _("Bank"), right: _("Right"), undo: _("Undo") };
  const key = (action) => {
    const offer = offeredFor(action);
    const disabled = !offer || (state.isGuarded && action !== "undo");
    // As in "Undo: the last mark".
    const detail = action === "undo" && offer?.label.split(": ").slice(1).join(": ");
    const { game, phase, round } = state.view;
    const asMark = action !== "undo" && { "data-quick": true, "data-means": `${game} ${phase} ${round}` };
    return h(
      `button.key.${action}`,
      { disabled, onclick: () => take(offer), ...asMark },
      icon(action),
      h("span", labels[action], detail && h("small", detail)),
    );
  };
  return h(
    "fieldset.dock",
    { disabled: state.isOffline, "aria-label": state.view.you.host ? _("The host's buttons") : _("Marking") },
    // The row that comes and goes is on top, so that the other never moves.
    marks.length > 0 && h("div.marks", marks.map(key)),
    state.view.you.host && h("div.timing", key("undo"), timerKey(timerOffer())),
  );
}

function timerKey(timer) {
  const shape =
    { pause: "pause", start: "start", resume: "start", again: "start" }[timer?.command[0]] ?? "next";
  return h(
    "button.key.timer",
    { disabled: !timer || state.isGuarded, onclick: () => take(timer) },
    icon(shape),
    h("span", timer?.label ?? _("Timer")),
  );
}
