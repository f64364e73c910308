// The host's own quiz at home, and the way into the editor, whose files are loaded only when it is opened.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { joinTyped } from "../modes/joining.js";
import { act, closePanels, state, toast } from "../state.js";
import { _ } from "../words.js";

const LOOK_AGAIN_MS = 3000;

let latest = null;
let askedMs = -Infinity;

export const editor = () => import("../editor/quizzes.js");

export function ownQuiz({ you }, canWrite) {
  if (!you?.host) return null;
  if (Date.now() - askedMs > LOOK_AGAIN_MS) lookForQuiz();
  const write = () => editor().then(({ openQuizzes }) => openQuizzes());
  const words = latest && h("span", _("Play my quiz"), h("br"), h("small", latest.title));
  return [
    latest && h("button.play-own", { onclick: () => playQuiz(latest.pack) }, icon("start"), words),
    canWrite && h("button.write", { onclick: write }, icon("own"), _("Write a quiz")),
  ];
}

export async function lookForQuiz() {
  askedMs = Date.now();
  const listed = await fetch("/quizzes")
    .then((answer) => answer.json())
    .catch(() => null);
  if (!listed) return;
  latest = listed.quizzes.find(({ pack }) => pack === listed.latest);
  state.redraw();
}

/** With those who have joined at home. */
export async function playQuiz(pack) {
  closePanels();
  if (!(state.view.home ? await joinTyped() : await act("home"))) return;
  if (!state.view.home.seats.length) return toast(_("Let the players join first"));
  if (state.view.home.step === "way" && !(await act("home", "back"))) return;
  if (state.view.home.step === "players" && !(await act("home", "pick"))) return;
  if (await act("home", "pick", "quiz-night")) await act("home", "begin", `quiz=${pack}`);
}
