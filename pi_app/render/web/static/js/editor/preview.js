// A sketch of Quiz night's TV, which follows every keystroke.

import { h } from "../dom.js";
import { letter } from "../parts.js";
import { _ } from "../words.js";
import { choicesOf, isSound } from "./quiz.js";

export function preview(quiz, item, round) {
  const { question, answer, media, seconds, form } = item;
  const wrong = form === "estimate" ? [] : choicesOf(item);
  const choices = wrong.length ? [answer ?? "", ...wrong].sort() : [];
  const usual = isSound(media) ? _("What are you hearing?") : _("Who or what is this?");
  const text = question?.trim() || (media ? usual : "…");
  const room = (media ? 45 : 80) * (choices.length ? 1 : 2); // letters at the full size
  return h(
    "figure.field",
    h("figcaption.label", _("On the TV")),
    h(
      "div.tv-frame",
      h(
        "div.tv-sketch",
        media && (isSound(media) ? h("b.disc", "♪") : h("img", { src: quiz.mediaUrl(media), alt: "" })),
        h(
          "div.asked",
          h("p", { vars: { share: Math.min(1, Math.sqrt(room / text.length)) } }, h("small", round), text),
          h("b.disc", seconds || (choices.length ? 20 : 40)),
          choices.length > 0 && h("ol", choices.map((choice, at) => h("li", h("b", letter(at)), choice))),
        ),
      ),
    ),
    choices.length > 0 && h("small", _("The game mixes the choices.")),
  );
}
