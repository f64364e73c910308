import { h } from "/static/js/dom.js";
import { icon } from "/static/js/icons.js";
import { badge, inkOn, rgb } from "/static/js/parts.js";
import { _, figure } from "/static/js/words.js";
import { track } from "./phone-track.js";

// Places on a three by three face, in reading order.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const euros = (amount) => _("€{amount}", { amount: figure(amount) });
const colours = ({ colour }) => ({ agency: rgb(colour), "on-agency": inkOn(colour) });
const rowOf = (player, { board }) => board.players.find(({ name }) => name === player.name);

export default {
  art: {
    track: ({ board }) => (board.track ? track(board, colours, tally(board)) : h("div.card", tally(board))),
  },
  emblem: ({ board }) => h("div.lap", board.quiz ? badge("question") : die(board), lap(board)),
  colour: (player, view) => rowOf(player, view).colour,
  playerArt: (player, view) => plots(rowOf(player, view)),
  score: euros,
  isBig: ({ command }, { phase, you }) =>
    !you.host && phase === "turn" && ["roll", "quiz"].includes(command[0]),
};

function lap({ track: spaces, winner, lap: number, last_lap: laps }) {
  if (!spaces || winner) return null;
  if (!laps) return h("small", _("Lap {number}", { number }));
  return h("small", number >= laps ? _("The last lap!") : _("Lap {number} of {laps}", { number, laps }));
}

function die(board) {
  const roller = board.players.find((player) => player.name === board.roller);
  const label = board.die ? _("The die shows {pips}", { pips: board.die }) : _("The die");
  const pip = (place) =>
    h("circle", { cx: 26 + 24 * (place % 3), cy: 26 + 24 * Math.floor(place / 3), r: 9 });
  // A new element for each roll, so that it tumbles even when the number is the same.
  const key = String(board.tally);
  return h(
    "svg.die",
    {
      key,
      viewBox: "0 0 100 100",
      role: "img",
      "aria-label": label,
      is: { unrolled: !board.die },
      vars: roller && colours(roller),
    },
    h("rect", { width: 100, height: 100, rx: 20 }),
    PIPS[(board.die ?? 5) - 1].map(pip),
  );
}

function plots(player) {
  const plot = (level, at) => {
    const hasToken = player.lab === at + 1;
    const values = { number: at + 1, level };
    const label = hasToken
      ? _("Property {number}: the Creative Lab token", values)
      : _("Property {number}: level {level}", values);
    const is = { bought: level > 0, token: hasToken };
    return h(
      "span.plot",
      { role: "img", "aria-label": label, is },
      hasToken ? icon("flask") : level > 1 ? icon("star") : at + 1,
    );
  };
  return Boolean(player.levels) && h("div.chips", player.levels.map(plot));
}

function tally({ tally: counts }) {
  const most = Math.max(1, ...counts);
  const bar = (count, at) =>
    h("li", { vars: { share: count / most } }, h("small", count), h("i"), h("b", at + 1));
  return h("section", h("h2", _("Rolls so far")), h("ol.tally", counts.map(bar)));
}
