// One question's form, with a preview of the TV.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { kept } from "../net/door.js";
import { closePanels, state } from "../state.js";
import { _ } from "../words.js";
import { mediaFields } from "./media.js";
import { confirmRemoval, labelled, line, saved } from "./parts.js";
import { preview } from "./preview.js";
import { filled, isHeading } from "./quiz.js";

const USUAL_WRONG = 3;
const MOST_PLACES = 300;

const isBlank = ({ item }) => !filled(Object.values(item).flat()).length;

/** `closed` is told which question was open last. */
export function questionPanel(quiz, first, closed) {
  let entry, media;

  function turnTo(next) {
    if (entry && isBlank(entry) && !media.isBusy()) quiz.remove(entry);
    [entry, media] = [next, mediaFields(quiz, next)];
    kept("writing", `${quiz.pack} ${entry.key}`);
  }
  turnTo(first);

  const set = (fields) => quiz.change(entry, fields);
  const box = (value, change, props) => line(value, change, { maxlength: quiz.limits.text, ...props });

  function goOn(following) {
    turnTo(following ?? quiz.add({}));
    state.redraw();
    if (!following) document.querySelector(".editor textarea").focus();
  }

  /** There is an empty box after the last, until there are `most`. */
  function several(name, title, label, most, hint, also) {
    const texts = [...(entry.item[name] ?? [])];
    if (texts.length < most && texts[texts.length - 1] !== "") texts.push("");
    const change = (at) => (text) => set({ [name]: Object.assign([...texts], { [at]: text }), ...also });
    const boxes = texts.map((text, at) => box(text, change(at), { "aria-label": label(at + 1) }));
    return h("div.field", { key: name }, h("span.label", title), boxes, h("small", hint));
  }

  function kinds() {
    const { form, answer = "" } = entry.item;
    const isEstimate = form === "estimate";
    if (!isEstimate && (form || !/^-?\d[\d., ]*$/.test(answer))) return null;
    const onclick = () => set({ form: isEstimate ? "" : "estimate", tolerance: "" });
    return h("button.choice", { "aria-pressed": isEstimate, onclick }, isEstimate && icon("right"), _("The nearest number wins"));
  }

  function place(questions) {
    const onchange = (event) => quiz.move([entry], quiz.entries.indexOf(questions[event.target.value]));
    const numbers = questions.map((_other, at) => h("option", { value: at }, at + 1));
    return labelled(_("Its number"), h("select", { value: questions.indexOf(entry), onchange }, numbers));
  }

  function fields(questions) {
    const { question = "", answer, note, seconds, ask, form } = entry.item;
    const oninput = (event) => set({ question: event.target.value.replace(/\n/g, " ") });
    const setSeconds = (text) => set({ seconds: text.replace(/\D/g, "").replace(/^0+/, "") });
    return [
      labelled(_("Question"), h("textarea", { rows: 3, value: question, oninput, maxlength: quiz.limits.text })),
      labelled(_("Right answer"), box(answer, (text) => set({ answer: text, shown: "" }))),
      kinds(),
      form !== "estimate" &&
        several(
          "wrong",
          _("Wrong choices"),
          (number) => _("Wrong choice {number}", { number }),
          USUAL_WRONG,
          _("Up to three. With none, the players type their answer."),
          ask === "type" && { ask: "" },
        ),
      media.question(),
      h(
        "details",
        h("summary", _("Other answers, a note, the time")),
        h(
          "div.stack",
          several(
            "accept",
            _("Other answers that count"),
            (number) => _("Other answer {number}", { number }),
            50,
            _("Such as a nickname. Small slips in spelling count anyway."),
          ),
          labelled(_("A note to show with the answer"), box(note, (text) => set({ note: text }))),
          media.answer(),
          labelled(
            _("Seconds for a question"),
            line(seconds, setSeconds, { inputmode: "numeric", maxlength: 3, placeholder: _("20, or 40 for typing") }),
          ),
          questions.length <= MOST_PLACES && place(questions),
        ),
      ),
    ];
  }

  function remove() {
    quiz.remove(entry);
    closePanels(1);
  }

  return {
    title: () => _("Question {number}", { number: quiz.questions.indexOf(entry) + 1 }),
    close() {
      if (isBlank(entry) && !media.isBusy() && quiz.entries.includes(entry)) quiz.remove(entry);
      kept("writing", quiz.pack);
      closed(entry);
    },
    draw() {
      const { questions } = quiz;
      const following = questions[questions.indexOf(entry) + 1];
      const round = quiz.entries.slice(0, quiz.entries.indexOf(entry)).filter(isHeading).pop();
      const problem = !isBlank(entry) && quiz.problem(entry);
      const next = { disabled: isBlank(entry) && !following, onclick: () => goOn(following) };
      const name = _("Question {number}", { number: questions.indexOf(entry) + 1 });
      return h(
        "div.editor.wide",
        { key: entry.key },
        saved(quiz),
        h("div.stack", fields(questions)),
        h(
          "div.stack.beside",
          preview(quiz, entry.item, round?.item.heading),
          problem && h("p.problem", problem),
          h("button.primary", next, following ? _("Next question") : _("Add a question")),
          h("button", { onclick: () => closePanels(1) }, _("Done")),
          h("button.minor", { onclick: () => confirmRemoval(name, remove) }, _("Remove this question")),
        ),
      );
    },
  };
}
