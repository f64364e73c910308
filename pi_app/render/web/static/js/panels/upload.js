// Adding questions: choose a file, see how it is read, then import it.

import { h } from "../dom.js";
import { choices, field, form } from "../fields.js";
import { badge, stat, warning } from "../parts.js";
import { openPanel, state } from "../state.js";
import { readFile, sendFile } from "../net/transfer.js";
import { _, figure } from "../words.js";
import { columnPicker } from "./columns.js";
import { packList } from "./packs.js";
import { setupPanel } from "./setup.js";

const PASTED_LETTERS = 1_000_000;

export function uploadPanel() {
  const leaving = new AbortController();
  let job = null; // {name, pack, hints, upload, busy, share, outcome, checked, imported, showsHints}

  const packs = packList();
  packs.load();

  const show = (changes) => {
    Object.assign(job, changes);
    state.redraw();
  };
  const hintValues = () =>
    Object.fromEntries(Object.entries(job.hints).map(([key, { value }]) => [key, value]));

  const pasted = { value: "" };
  const paste = () => pasted.value.trim() && choose(new File([`\ufeff${pasted.value}`], _("pasted") + ".txt"));

  async function choose(file) {
    if (!file) return;
    const hints = Object.fromEntries(Object.keys(hintAsks()).map((key) => [key, { value: "" }]));
    job = { name: file.name, hints };
    show({ busy: _("Sending the file…"), share: 0 });
    const { upload, pack, error } = await sendFile(file, leaving.signal, (share) => show({ share }));
    show({ upload, pack: { value: pack }, error, busy: null });
    if (upload) check();
  }

  function read(action, options) {
    show({ busy: _("Reading the file…"), share: null });
    return readFile(job.upload, action, options, leaving.signal, ({ stage, count }) => {
      const values = { count: figure(count) };
      if (count)
        show({
          busy:
            stage === "storing"
              ? _("Storing questions: {count}", values)
              : _("Questions read: {count}", values),
        });
    });
  }

  async function check() {
    const checked = hintValues();
    const { result, error, is_ambiguous: isAmbiguous, rows } = await read("check", checked);
    if (error && !rows?.length) job.columns = null;
    else if (error && !job.columns) job.columns = columnPicker(rows, takeColumns);
    show({ preview: result, error, showsHints: isAmbiguous && !rows?.length, checked, busy: null });
  }

  function takeColumns(hints) {
    Object.entries(hints).forEach(([key, value]) => (job.hints[key].value = value));
    check();
  }

  async function store() {
    // With the hints of the preview, so that what is stored is what was seen.
    const { result, error } = await read("import", { ...job.checked, name: job.pack.value });
    show({ imported: result, error, busy: null });
    packs.load();
  }

  const chooser = (label, name) =>
    h(`label.file${name}`, label, h("input", { type: "file", onchange: ({ target }) => choose(target.files[0]) }));

  /** Each choice shows the file's own words, as few people know an encoding by its name. */
  function encodingPicker() {
    const { encodings = [] } = job.preview;
    const pick = (encoding) => {
      job.hints.encoding.value = encoding;
      check();
    };
    const ask = {
      label: _("Which of these is spelt right?"),
      choices: encodings.map(({ encoding, words }) => ({ value: encoding, label: `${words} (${encoding})` })),
    };
    return (
      encodings.length > 1 &&
      h("section", h("h2", ask.label), choices(ask, job.checked.encoding || encodings[0].encoding, pick))
    );
  }

  function hintsForm() {
    if (!job.upload) return null;
    if (!job.showsHints)
      return h("button", { onclick: () => show({ showsHints: true }) }, _("Name the columns or the encoding"));
    const fields = Object.entries(hintAsks()).map(([key, ask]) => field(ask, job.hints[key]));
    return form(
      check,
      _("Read it again"),
      h("p.quiet", _("A column is a heading, a letter or a number. Fill in only what is needed.")),
      fields,
    );
  }

  return {
    title: () => _("Add questions"),
    close: () => leaving.abort(),
    draw() {
      if (!job) {
        const about = _(
          "A sheet, a typed quiz, a Word file, a quiz program's export, or a ZIP with pictures and songs. You see how it is read before anything is stored.",
        );
        return [
          h("section.pairing", badge("plus"), h("p", about), chooser(_("Choose a file"), ".primary")),
          form(paste, _("Read the text"), field(pasteAsk(), pasted)),
          packs.draw(),
        ];
      }
      const name = h("p.lead", job.name);
      if (job.busy) {
        const bar = h("div.progress", { is: { endless: job.share === null }, vars: { share: job.share } });
        return [name, bar, h("p", { role: "status" }, job.busy)];
      }
      const back = () => {
        if (job.imported) pasted.value = "";
        job = null;
        state.redraw();
      };
      const another = [
        chooser(_("Choose another file"), ""),
        pasted.value && h("button", { onclick: back }, job.imported ? _("Paste more") : _("Change the text")),
      ];
      if (job.imported) return [name, imported(job.imported), another];
      const packField = field(packAsk(), job.pack);
      return [
        name,
        job.error && ((!job.preview && job.columns?.draw()) || h("p.warning", { role: "alert" }, inFormsWords(job.error))),
        job.preview && [preview(job.preview, encodingPicker()), !job.showsHints && form(store, _("Import"), packField)],
        job.preview && job.columns && h("button", { onclick: () => show({ preview: null, error: true }) }, _("Choose the columns again")),
        hintsForm(),
        another,
      ];
    },
  };
}

const packAsk = () => ({ kind: "text", label: _("Name of the pack") });
const pasteAsk = () => ({
  kind: "text",
  label: _("Or paste or type questions"),
  hint: _("1. Which bird hoots? The owl"),
  highest: PASTED_LETTERS,
});

function hintAsks() {
  const text = (label) => ({ kind: "text", label });
  const pick = (label, labels) => ({
    kind: "choice",
    label,
    choices: Object.entries(labels).map(([value, said]) => ({ value, label: said })),
  });
  return {
    "question-column": text(_("Column of the questions")),
    "answer-column": text(_("Column of the right answers")),
    "option-columns": text(_("Columns of the options, with commas")),
    "answer-is": pick(_("The right answer is given as"), {
      "": _("Work it out"),
      text: _("Text"),
      letter: _("A letter"),
      "from-1": _("A number from 1"),
      "from-0": _("A number from 0"),
      first: _("The first option"),
    }),
    "header-row": text(_("Row of the headings (0 for none)")),
    sheet: text(_("Only this sheet")),
    encoding: { ...text(_("Encoding, if letters look wrong")), hint: "cp1250" },
    kind: pick(_("Use them as"), {
      "": _("The file says"),
      main: _("Questions"),
      final: _("Questions for the final"),
      prompt: _("Family & Friends prompts"),
    }),
  };
}

/** The reader speaks of the command's flags, which here are the form's fields. */
function inFormsWords(text) {
  const asks = { ...hintAsks(), pack: packAsk() };
  return text.replace(/--([a-z-]+)/g, (flag, key) => (asks[key] ? `“${asks[key].label}”` : flag));
}

function preview(result, encodingPicker) {
  const sample = ({ question, answer }) => h("li", h("span", question), h("b", answer));
  return [
    h(
      "div.stats",
      stat(_("Questions"), figure(result.count)),
      stat(_("Skipped"), figure(result.skipped_count)),
    ),
    result.notes.map(inFormsWords).map(warning),
    encodingPicker,
    h(
      "section",
      h("h2", _("Some of them, from first to last")),
      h("ul.list.samples", result.questions.map(sample)),
    ),
    skipped(result),
  ];
}

function skipped({ skipped: rows, skipped_count: count }) {
  const unlisted = count - rows.length;
  return (
    count > 0 &&
    h(
      "details",
      { open: count <= 5 },
      h("summary", _("Skipped rows")),
      h(
        "ul.list.samples",
        rows.map(({ where, why }) => h("li", h("small", where), h("span", inFormsWords(why)))),
      ),
      unlisted > 0 && h("p.quiet", _("And {count} more", { count: figure(unlisted) })),
    )
  );
}

function imported({ pack, added, duplicates, total, updated, updated_count: updatedCount }) {
  const change = ({ question, answer, was }) =>
    h("li", h("span", question), h("b", answer), was !== answer && h("small", _("Before: {answer}", { answer: was })));
  return [
    h("p", { role: "status" }, _("They are in the pack {pack}.", { pack })),
    h(
      "div.stats",
      stat(_("Added"), figure(added)),
      stat(_("There already"), figure(duplicates)),
      stat(_("In all"), figure(total)),
    ),
    updatedCount > 0 &&
      h(
        "details",
        { open: updatedCount <= 5 },
        h("summary", _("Updated: {count}", { count: figure(updatedCount) })),
        h("ul.list.samples", updated.map(change)),
      ),
    h("button.primary", { onclick: () => openPanel(setupPanel(pack)) }, _("Set up a game with them")),
  ];
}
