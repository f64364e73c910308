import { h } from "/static/js/dom.js";
import { badge } from "/static/js/parts.js";
import { _ } from "/static/js/words.js";

export default {
  art: { ladder },
  emblem: () => badge("link"),
  chosen: ({ board, you }) => board.players.find((player) => player.name === you.name)?.vote,
};

function ladder({ board: { ladder: steps, chain } }) {
  const step = (value, at) =>
    h(
      "li",
      {
        is: { lit: value <= chain },
        "aria-current": value === chain,
        vars: { rise: (at + 1) / steps.length },
      },
      h("span", value),
    );
  return h("ol.ladder", { "aria-label": _("Money chain") }, steps.map(step));
}
