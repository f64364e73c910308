// What is printed: the host's script, the teams' answer sheets, and the picture round.

import { h } from "../dom.js";
import { choices } from "../fields.js";
import { letter } from "../parts.js";
import { state } from "../state.js";
import { _ } from "../words.js";
import { filled, isHeading, isSound } from "./quiz.js";

const MOST_QUESTIONS = 300;

/** Only the questions that the game asks, with its numbers and its order of choices. */
function roundsOf({ entries }) {
  const rounds = [{ title: "", questions: [] }];
  let number = 0;
  for (const entry of entries) {
    if (isHeading(entry)) rounds.push({ title: entry.item.heading.trim(), questions: [] });
    else if (entry.asked && number < MOST_QUESTIONS) {
      rounds[rounds.length - 1].questions.push({ ...entry.item, ...entry.asked, number: ++number });
    }
  }
  const heading = (title, at) => [_("Round {number}", { number: at + 1 }), /^\d*$/.test(title) ? "" : title];
  return rounds
    .filter(({ questions }) => questions.length)
    .map(({ title, questions }, at) => ({ heading: filled(heading(title, at)).join(" · "), questions }));
}

const hasPicture = ({ media }) => Boolean(media) && !isSound(media);
const blank = (label) => h("span.blank", label);
const team = () => h("p.team", blank(_("Team")), blank(_("Points")));
const lettered = (options) => h("p.lettered", options.map((text, at) => h("span", h("b", letter(at)), " ", text)));

export function paperPanel(quiz) {
  const rounds = roundsOf(quiz);
  const pictured = rounds.flatMap(({ questions }) => questions).filter(hasPicture);
  const picture = ({ media }) => h("img", { src: quiz.mediaUrl(media), alt: "" });
  const top = (kind) => h("div.top", h("h3", quiz.title), h("span", kind));
  const byRound = (draw) =>
    rounds.map(({ heading, questions }) => h("section", h("h4", heading), h("ol", questions.map(draw))));

  function scripted(question) {
    const { number, text, options, answer, accept, note, media, seconds } = question;
    const remarks = [
      filled(accept).length > 0 && _("Also right: {answers}", { answers: filled(accept).join(", ") }),
      isSound(media) && "♪ " + _("Play the song"),
      seconds && `${seconds} s`,
      note,
    ];
    const right = options.includes(answer) ? `${letter(options.indexOf(answer))}: ${answer}` : answer;
    return h(
      "li",
      h("b.count", number),
      h(
        "div",
        h("p", text),
        options.length > 0 && lettered(options),
        h("p.right", `→ ${right}`),
        h("p.remarks", remarks.filter(Boolean).join(" · ")),
      ),
      hasPicture(question) && picture(question),
    );
  }

  const toFill = ({ number, options }) =>
    h(
      "li.to-fill",
      h("b.count", number),
      options.length ? h("div.rings", options.map((_text, at) => h("span", letter(at)))) : blank(),
      h("span.tick"),
    );

  const framed = (question) =>
    h(
      "figure",
      picture(question),
      h("figcaption", h("b", question.number), " ", question.text),
      question.options.length ? lettered(question.options) : blank(),
    );

  const papers = {
    script: { label: _("The host's script"), draw: () => byRound(scripted) },
    sheet: { label: _("Answer sheet"), draw: () => [team(), byRound(toFill)] },
    ...(pictured.length > 0 && {
      pictures: { label: _("The picture round"), draw: () => [team(), h("div.pictures", pictured.map(framed))] },
    }),
  };
  let chosen = "script";

  function choose(value) {
    chosen = value;
    state.redraw();
  }

  async function printOut() {
    await Promise.allSettled([...document.querySelectorAll(".paper img")].map((image) => image.decode()));
    print();
  }

  const ask = { label: _("Print"), choices: Object.entries(papers).map(([value, { label }]) => ({ value, label })) };
  const printed = rounds.reduce((sum, { questions }) => sum + questions.length, 0);
  const leftOut = quiz.questions.length - printed;

  return {
    title: () => _("Print"),
    draw: () => [
      h(
        "div.editor",
        choices(ask, chosen, choose),
        h("button.primary", { onclick: printOut }, _("Print")),
        chosen !== "script" && h("small", _("Print one copy for each team.")),
        leftOut > 0 &&
          h("p.problem", _("Left out, as unfinished or beyond the first {most}: {count}", { most: MOST_QUESTIONS, count: leftOut })),
      ),
      h("article.paper", { key: chosen }, top(papers[chosen].label), papers[chosen].draw()),
    ],
  };
}
