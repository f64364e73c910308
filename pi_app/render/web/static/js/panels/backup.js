// Saving everything to the phone, and bringing it back.

import { h } from "../dom.js";
import { badge } from "../parts.js";
import { closePanels, state, toast } from "../state.js";
import { _ } from "../words.js";

export function backupPanel() {
  let job = {}; // {busy, error, saved, file}

  const show = (next) => {
    job = next;
    state.redraw();
  };

  /** Resolves to the answer's `blob` and `headers`, or to nothing once the error is showing. */
  async function ask(busy, path, options) {
    show({ busy });
    try {
      const answer = await fetch(path, options);
      if (answer.ok) return { blob: await answer.blob(), headers: answer.headers };
      show({ error: await answer.text() });
    } catch {
      show({ error: _("The connection was lost. Try again") });
    }
    return null;
  }

  async function save() {
    if (job.busy) return;
    const answer = await ask(_("Making the backup…"), "/backup");
    if (!answer) return;
    const [, download] = answer.headers.get("Content-Disposition").split('"');
    const href = URL.createObjectURL(answer.blob);
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    show({ saved: download });
  }

  async function restore() {
    if (job.busy) return;
    if (!(await ask(_("Restoring…"), "/restore", { method: "POST", body: job.file }))) return;
    closePanels();
    toast(_("The backup has been restored"));
  }

  const choose = (event) => event.target.files[0] && show({ file: event.target.files[0] });

  const offers = () => [
    badge("bank"),
    h("p", _("Matches, questions, tiles, boards and settings, all in one file. Play can go on meanwhile.")),
    job.error && h("p.warning", { role: "alert" }, job.error),
    job.saved && h("p", { role: "status" }, _("Look for {name} in your downloads.", { name: job.saved })),
    h("button.primary", { key: "save", onclick: save }, _("Save a backup")),
    h("label.file", _("Restore a backup"), h("input", { type: "file", onchange: choose })),
  ];

  const question = () => [
    h("p.lead", job.file.name),
    h("p", _("This replaces all that is on this Quizring, and ends the match that is on.")),
    h("button.primary", { key: "restore", onclick: restore }, _("Restore it")),
    h("button.file", { key: "keep", onclick: () => show({}) }, _("Keep things as they are")),
  ];

  return {
    title: () => _("Backup"),
    isStale: () => !state.view.you?.host,
    draw() {
      if (job.busy) return [h("div.progress", { is: { endless: true } }), h("p", { role: "status" }, job.busy)];
      return h("section.pairing", job.file ? question() : offers());
    },
  };
}
