// The editor's first panel: the host's quizzes and packs, and a new one.

import { h } from "../dom.js";
import { form } from "../fields.js";
import { icon } from "../icons.js";
import { kept } from "../net/door.js";
import { openPanel, state } from "../state.js";
import { _, ngettext } from "../words.js";
import { outlinePanel } from "./outline.js";
import { job, labelled, line } from "./parts.js";
import { ask } from "./server.js";

function loadStyle(name) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/static/css/${name}` });
  return new Promise((done) => document.head.append(Object.assign(link, { onload: done, onerror: done })));
}

const styled = Promise.all(["editor.css", "paper.css"].map(loadStyle));

export async function openQuizzes() {
  await styled;
  openPanel(quizzesPanel());
}

/** After a reload. */
export async function goOnWriting() {
  const [pack, key] = kept("writing").split(" ");
  await styled;
  const first = quizzesPanel();
  openPanel(first);
  openPanel(outlinePanel(pack, first.resume, key));
}

function quizzesPanel() {
  let quizzes = [];
  let title = "";
  const work = job();

  async function load() {
    quizzes = (await ask("")).quizzes ?? quizzes;
    state.redraw();
  }

  const open = (pack) => openPanel(outlinePanel(pack, load));

  const create = () =>
    work.run(_("Saving…"), async () => {
      const { pack, error } = await ask("", { title: title.trim() || _("My quiz") });
      if (error) return error;
      title = "";
      open(pack);
    });

  const size = (count) =>
    count === null ? _("It is damaged") : ngettext("{count} question", "{count} questions", count);
  const row = ({ pack, title: name, count }) =>
    h("button.row", { key: pack, onclick: () => open(pack) }, h("span", name, h("br"), h("small", size(count))), icon("next"));

  return {
    title: () => _("Write a quiz"),
    resume: load,
    draw: () =>
      h(
        "div.editor",
        form(
          create,
          _("Begin a new quiz"),
          labelled(_("Name of the quiz"), line(title, (text) => (title = text), { placeholder: _("My quiz") })),
        ),
        work.draw(),
        quizzes.length > 0 && h("section", h("h2", _("Or change one of yours")), h("div.list", quizzes.map(row))),
      ),
  };
}
