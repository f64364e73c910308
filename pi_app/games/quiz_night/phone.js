// The answers at the reveal, with the host's buttons for each, and a team's earlier answers in a pub round.

import { h } from "/static/js/dom.js";
import { icon } from "/static/js/icons.js";
import { offered, take } from "/static/js/offers.js";
import { mark } from "/static/js/parts.js";
import { _ } from "/static/js/words.js";

const jokerOf = (view) => view.you?.name && offered("joker", view.you.name);

function answers({ board }) {
  const settle = (action, text, picture) => {
    const offer = offered(action, text);
    const props = offer && { key: action, "aria-label": offer.label, onclick: () => take(offer) };
    return offer && h(`button.square.${action}`, props, icon(picture));
  };
  const row = ({ text, verdict, who }) =>
    h(
      "li",
      { key: text, is: { close: verdict === "close" } },
      verdict === "close" ? h("span.mark", { role: "img", "aria-label": _("A close call") }, "?") : mark(verdict === "right"),
      h("div", h("b", text), h("small", who)),
      settle("reject", text, "wrong"),
      settle("accept", text, "right"),
    );
  return board.groups.length > 0 && h("ul.night-answers", board.groups.map(row));
}

function sheet(view) {
  const row = (offer) =>
    h("button", { key: offer.label, onclick: () => take(offer) }, h("b", offer.command[2]), h("span", offer.asks[0].label));
  const earlier = view.offers.filter(({ command }) => command[0] === "change");
  return h("section.night-sheet", h("h2", _("Change an earlier answer")), earlier.map(row));
}

function joker(view) {
  const offer = jokerOf(view);
  return offer && h("button.night-joker", { onclick: () => take(offer) }, icon("star"), _("Joker: this round counts double"));
}

export default {
  art: { answers, sheet, joker },
  claims: ({ command }) => ["accept", "reject", "change"].includes(command[0]),
};
