// Pieces that the editor's panels share.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { closePanels, openPanel, state } from "../state.js";
import { _ } from "../words.js";

export const labelled = (label, control, hint) =>
  h("div.field", { key: label }, h("label.field", h("span.label", label), control), hint && h("small", hint));

export function line(value, set, props) {
  const oninput = (event) => set(event.target.value);
  return h("input", { type: "text", value: value ?? "", oninput, maxlength: 200, autocomplete: "off", ...props });
}

export const tool = (shape, label, onclick, props) =>
  h("button.square", { key: shape, "aria-label": label, onclick, ...props }, icon(shape));

export const failure = (text) => text && h("p.warning", { role: "alert" }, text);

export const waiting = (text) => [h("div.progress", { is: { endless: true } }), h("p", { role: "status" }, text)];

export function saved({ unsent, error }) {
  if (error) return h("p.saved.unsaved", { role: "alert" }, _("Not saved yet. {cause}", { cause: error }));
  return h("p.saved", unsent.length ? _("Saving…") : _("Saved"));
}

/** Slow work, one piece at a time. Each resolves to its error, if it has one. */
export function job() {
  const self = {
    busy: null,
    error: null,
    async run(busy, work) {
      if (self.busy) return;
      Object.assign(self, { busy, error: null });
      state.redraw();
      Object.assign(self, { error: await work(), busy: null });
      state.redraw();
    },
    draw: () => [self.busy && waiting(self.busy), failure(self.error)],
  };
  return self;
}

/** Asks first. `remove` runs once this panel has closed. */
export function confirmRemoval(name, remove) {
  const yes = () => {
    closePanels(1);
    remove();
  };
  openPanel({
    title: () => _("Remove"),
    draw: () => [
      h("p.lead", _("Remove {pack}? This cannot be undone.", { pack: name })),
      h("button.primary", { onclick: yes }, _("Remove")),
      h("button", { onclick: () => closePanels(1) }, _("No")),
    ],
  });
}
