// A short question. The host's phone answers it by its offers; a scoreboard shows its page.

import { h } from "../dom.js";
import { form, textBox } from "../fields.js";
import { give, offered, take } from "../offers.js";
import { state } from "../state.js";
import { _ } from "../words.js";
import { page } from "./table.js";

let draft = null; // what is typed here, and the table's text that it began from

export function choosing({ choosing: asked, you }) {
  if (!asked?.takes_text) draft = null;
  if (!asked) return null;
  const text = asked.text && h("p.typed", asked.text);
  if (!you) return page(asked.page);
  const typing = offered("choose", "text");
  const out = offered("choose", "done") ?? offered("choose", "back");
  if (!out) return null; // The menu is open over it.
  const button = (look) => (offer) =>
    h(`button.${look}`, { key: String(offer.command), onclick: () => take(offer) }, h("span", offer.label));
  const isDone = out.command[1] === "done";
  const cancel = h("button.plain", { onclick: () => give("choose", "back") }, _("Back"));
  const isNumber = /^\d+$/.test(asked.choices[0]);
  if (typing && !isNumber) return h("section.card.asking", typed(asked, _("Name")), cancel);
  const branches = asked.choices.map((_label, at) => offered("choose", String(at + 1)));
  return h(
    "section.card.asking",
    h("h2", asked.title),
    asked.page.note && h("p.quiet", asked.page.note),
    !typing && text,
    h("div.choices", branches.map(button("choice"))),
    typing && typed(asked, asked.title),
    h("div.steps", cancel, isDone && button("primary")(out)),
  );
}

function typed({ text }, label) {
  if (draft?.from !== text) draft = { from: text, text };
  const set = (words) => {
    draft.text = words;
    state.redraw();
  };
  const done = async () => (await give("choose", "text", draft.text)) && give("choose", "done");
  return form(done, _("Done"), h("h2", _("Type it")), textBox({ label }, draft.text, set));
}
