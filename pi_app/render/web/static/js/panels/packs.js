// The owner's question packs, each of which the host can remove.

import { h } from "../dom.js";
import { form } from "../fields.js";
import { closePanels, openPanel, state } from "../state.js";
import { _, ngettext } from "../words.js";

/** Resolves to `{packs}` or `{error}`. */
async function ask(path, method) {
  try {
    const answer = await fetch(path, { method });
    return answer.ok ? await answer.json() : { error: await answer.text() };
  } catch {
    return { error: _("The connection was lost. Try again") };
  }
}

const size = ({ count }) =>
  count === null ? _("It is damaged") : ngettext("{count} question", "{count} questions", count);

/** A part of a panel. It is empty until `load` has found a pack. */
export function packList() {
  const known = { packs: [], error: null };
  const show = (answer) => {
    Object.assign(known, { error: null }, answer);
    state.redraw();
  };
  const row = (about) =>
    h(
      "li",
      { key: about.pack },
      h(
        "button.row",
        {
          "aria-label": _("Remove: {name}", { name: about.pack }),
          onclick: () => openPanel(removalPanel(about, show)),
        },
        h("span", about.pack, h("br"), h("small.quiet", size(about))),
        h("span.quiet", _("Remove")),
      ),
    );
  return {
    load: async () => show(await ask("/packs", "GET")),
    draw: () => [
      known.error && h("p.warning", { role: "alert" }, known.error),
      known.packs.length > 0 && h("section", h("h2", _("Your packs")), h("ul.list", known.packs.map(row))),
    ],
  };
}

function removalPanel(about, show) {
  let isSent = false;
  const remove = async () => {
    if (isSent) return;
    isSent = true;
    closePanels(1);
    show(await ask(`/packs/${about.pack}/remove`, "POST"));
  };
  return {
    title: () => about.pack,
    draw: () => [
      form(
        remove,
        _("Remove the pack"),
        h("p.lead", _("Remove {pack}? This cannot be undone.", { pack: about.pack })),
        h("p", size(about)),
        about.has_built_in && h("p.quiet", _("The built-in pack of that name stays.")),
      ),
      h("button", { onclick: () => closePanels(1) }, _("No")),
    ],
  };
}
