// A short question. The host's phone answers it by its offers; a scoreboard shows whose press is which.

import { h } from "../dom.js";
import { form, textBox } from "../fields.js";
import { give, offered, take } from "../offers.js";
import { state } from "../state.js";
import { _ } from "../words.js";
import { how } from "./hints.js";

let draft = null; // what is typed here, and the table's text that it began from

export function choosing({ choosing: asked, you }) {
  if (!asked?.takes_text) draft = null;
  if (!asked) return null;
  const text = asked.text && h("p.typed", asked.text);
  if (!you) return h("section.asking", h("h2", asked.title), text, shown(asked));
  const typing = offered("choose", "text");
  const out = offered("choose", "done") ?? offered("choose", "back");
  if (!out) return null; // The menu is open over it.
  const button = (look) => (offer) =>
    h(`button.${look}`, { key: String(offer.command), onclick: () => take(offer) }, h("span", offer.label));
  const isDone = out.command[1] === "done";
  const cancel = h("button.plain", { onclick: () => give("choose", "back") }, _("Back"));
  if (typing) return h("section.card.asking", typed(asked), cancel);
  const branches = asked.choices.map((_label, at) => offered("choose", String(at + 1)));
  return h(
    "section.card.asking",
    h("h2", asked.title),
    text,
    h("div.choices", branches.map(button("choice"))),
    h("div.steps", cancel, isDone && button("primary")(out)),
  );
}

function typed({ text }) {
  if (draft?.from !== text) draft = { from: text, text };
  const set = (words) => {
    draft.text = words;
    state.redraw();
  };
  const done = async () => (await give("choose", "text", draft.text)) && give("choose", "done");
  return form(done, _("Done"), h("h2", _("Type it")), textBox({ label: _("Name") }, draft.text, set));
}

function shown({ choices, columns, at: chosen }) {
  const cell = (label, at) =>
    h(
      "li.card",
      { "aria-current": at === chosen },
      h("b", label),
      h("small", h("span.number", (at % columns) + 1), how(at < columns ? "tap" : "hold")),
    );
  return h("ol.cells", { vars: { columns: Math.min(columns, choices.length) } }, choices.map(cell));
}
