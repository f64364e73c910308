// One quiz: its rounds and questions in order, and what can be done with it.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { kept } from "../net/door.js";
import { lookForQuiz, playQuiz } from "../panels/own-quiz.js";
import { closePanels, openPanel, state, toast } from "../state.js";
import { _, figure } from "../words.js";
import { paperPanel } from "./paper.js";
import { confirmRemoval, job, labelled, line, saved, tool } from "./parts.js";
import { questionPanel } from "./question.js";
import { isHeading, isSound, quizOf } from "./quiz.js";
import { ask } from "./server.js";

const PAGE = 100; // rows

/** `changed` is called once it has closed. `firstKey` is of a question to open at once. */
export function outlinePanel(pack, changed, firstKey) {
  const [quiz, work] = [quizOf(pack), job()];
  let isLoaded = false;
  let isRemoved = false;
  let page = 0;
  let sought = "";
  let exported = null;

  kept("writing", pack);
  work.run(_("Opening the quiz…"), async () => {
    const error = await quiz.load();
    isLoaded = !error;
    const first = isLoaded && quiz.entries.find(({ key }) => key === firstKey);
    if (first) edit(first);
    return error;
  });

  function show(entry) {
    if (!sought && quiz.entries.includes(entry)) page = Math.floor(quiz.entries.indexOf(entry) / PAGE);
    state.redraw();
    const row = document.getElementById(entry.key);
    row?.scrollIntoView({ block: "nearest" });
    return row;
  }

  const edit = (entry) => openPanel(questionPanel(quiz, entry, (last) => queueMicrotask(() => show(last))));
  const addRound = () => show(quiz.add({ heading: "" }))?.querySelector("input").focus();

  /** A question passes one row. A round, with its questions, passes the whole of another. */
  function move(entry, step) {
    const { entries } = quiz;
    const at = entries.indexOf(entry);
    if (isHeading(entry)) {
      const starts = [...entries.keys()].filter((place) => isHeading(entries[place])).concat(entries.length);
      const own = starts.indexOf(at);
      const to = step < 0 ? (starts[own - 1] ?? 0) : at + starts[own + 2] - starts[own + 1];
      // Questions above the first heading would otherwise join this round.
      if (step < 0 && !own) return quiz.move([entry], at - 1);
      quiz.move(entries.slice(at, starts[own + 1]), to);
    } else quiz.move([entry], at + step);
    show(entry);
  }

  function arrows(entry, name, isLast) {
    const [seat, isFirst] = [{ seat: name }, entry === quiz.entries[0]];
    return [
      tool("up", _("Move up: {seat}", seat), () => move(entry, -1), { disabled: isFirst, "data-repeats": "" }),
      tool("down", _("Move down: {seat}", seat), () => move(entry, 1), { disabled: isLast, "data-repeats": "" }),
    ];
  }

  function roundRow({ entry, number }, isLast) {
    const name = _("Round {number}", { number });
    const rename = (heading) => quiz.change(entry, { heading });
    return h(
      "li.round",
      { key: entry.key, id: entry.key },
      h("b", name),
      tool("wrong", _("Remove the heading: {round}", { round: name }), () => quiz.remove(entry)),
      arrows(entry, name, isLast),
      line(entry.item.heading, rename, { "aria-label": name, placeholder: _("The round's title") }),
    );
  }

  function questionRow({ entry, number }) {
    const { question, answer, media } = entry.item;
    const [name, problem] = [_("Question {number}", { number }), quiz.problem(entry)];
    return h(
      "li.entry",
      { key: entry.key, id: entry.key },
      h(
        "button.row",
        { onclick: () => edit(entry) },
        h("span.words", h("span", `${number}. `, isSound(media) && "♪ ", question), h("small", { is: { problem } }, problem ?? answer)),
        media && !isSound(media) && h("img", { loading: "lazy", src: quiz.mediaUrl(media), alt: "" }),
      ),
      arrows(entry, name, entry === quiz.entries[quiz.entries.length - 1]),
    );
  }

  function rows() {
    let [rounds, questions] = [quiz.entries.length && !isHeading(quiz.entries[0]) ? 1 : 0, 0];
    const all = quiz.entries.map((entry) => ({ entry, number: isHeading(entry) ? ++rounds : ++questions }));
    const isSought = ({ entry: { item } }) =>
      [item.question, item.answer].join(" ").toLowerCase().includes(sought.toLowerCase());
    const found = sought ? all.filter(isSought) : all;
    const pages = Math.ceil(found.length / PAGE);
    page = Math.max(0, Math.min(page, pages - 1));
    const draw = (row) => (isHeading(row.entry) ? roundRow(row, row.number === rounds) : questionRow(row));
    return [
      (sought || all.length > PAGE) && labelled(_("Find a question"), line(sought, seek)),
      pages > 1 && pager(pages),
      h("ol.outline", found.slice(page * PAGE, (page + 1) * PAGE).map(draw)),
    ];
  }

  function seek(text) {
    [sought, page] = [text, 0];
    state.redraw();
  }

  function pager(pages) {
    const turn = (step) => () => {
      page = (page + step + pages) % pages;
      state.redraw();
    };
    return h(
      "div.pager",
      tool("back", _("The page before"), turn(-1), { "data-repeats": "" }),
      h("span", `${figure(page + 1)} / ${figure(pages)}`),
      tool("next", _("The next page"), turn(1), { "data-repeats": "" }),
    );
  }

  const afterSaving = (then) => () => work.run(_("Saving…"), async () => (await quiz.save()) ?? then());
  const play = afterSaving(() => playQuiz(pack));
  const print = () => work.run(_("Saving…"), async () => (await quiz.load()) ?? openPanel(paperPanel(quiz)));
  const download = afterSaving(async () => {
    const { blob, error } = await ask(`/${pack}/export`);
    if (error) return error;
    const href = URL.createObjectURL(blob);
    exported = `${pack}.zip`;
    Object.assign(document.createElement("a"), { href, download: exported }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  const remove = () =>
    work.run(_("Saving…"), async () => {
      await quiz.send();
      const { error } = await ask(`/${pack}/remove`, {});
      isRemoved = !error;
      return error ?? closePanels(1);
    });

  function content() {
    const disabled = !quiz.questions.some((entry) => !quiz.problem(entry));
    return [
      saved(quiz),
      labelled(_("Name of the quiz"), line(quiz.title, (text) => quiz.rename(text))),
      rows(),
      h(
        "div.pair",
        h("button", { is: { primary: disabled }, onclick: () => edit(quiz.add({})) }, icon("plus"), _("Add a question")),
        h("button", { onclick: addRound }, icon("plus"), _("Add a round")),
      ),
      h("hr"),
      h("button.primary", { key: "play", disabled, onclick: play }, icon("start"), _("Play my quiz")),
      h(
        "div.pair",
        { key: "out" },
        h("button", { disabled, onclick: print }, _("Print")),
        h("button", { disabled, onclick: download }, _("Export as a ZIP")),
      ),
      exported && h("p", { role: "status" }, _("Look for {name} in your downloads.", { name: exported })),
    ];
  }

  return {
    title: () => _("Your quiz"),
    async close() {
      kept("writing", "");
      const error = isLoaded && !isRemoved && (await quiz.save());
      if (error) toast(error);
      changed();
      lookForQuiz();
    },
    draw: () =>
      h(
        "div.editor",
        isLoaded && content(),
        work.draw(),
        !work.busy &&
          h("button.minor", { onclick: () => confirmRemoval(quiz.title || pack, remove) }, _("Remove this quiz")),
      ),
  };
}
