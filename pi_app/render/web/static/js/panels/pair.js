// Asking to be paired. The server keeps knocking for as long as this panel is open.

import { h } from "../dom.js";
import { badge, pattern } from "../parts.js";
import { state } from "../state.js";
import { _ } from "../words.js";

export function pairPanel() {
  const role = () => JSON.stringify(state.view.you ?? null);
  const roleBefore = role();
  let news = null;
  const ask = () => state.link.send({ type: "pair", on: true });
  return {
    title: () => _("Pair this phone"),
    resume: ask,
    close: () => state.link.send({ type: "pair", on: false }),
    isStale: () => role() !== roleBefore,
    hear(message) {
      if (message.type === "pairing") news = message;
    },
    draw() {
      if (news?.state === "showing") {
        return h(
          "section.pairing",
          pattern(news.pattern),
          h("p.lead", { role: "status" }, _("Does the ring show these colours?")),
          h("p", _("Then press your podium button to take that seat, or the timer to be the host.")),
          h("p.quiet", _("The host's phone can give you a seat too.")),
        );
      }
      const isOver = news?.state === "over";
      return h(
        "section.pairing",
        badge("link"),
        h(
          "p.lead",
          { role: "status" },
          isOver ? _("Nobody at the table gave this phone a new place") : news?.why,
        ),
        isOver
          ? h("button.primary", { onclick: ask }, _("Try again"))
          : h(
              "p.quiet",
              _(
                "To open the menu, hold the timer and press a podium button, or hold the timer for 8 seconds.",
              ),
            ),
      );
    },
  };
}
