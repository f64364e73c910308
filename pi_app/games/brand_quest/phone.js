import { h } from "/static/js/dom.js";
import { icon } from "/static/js/icons.js";
import { take } from "/static/js/offers.js";
import { badge, inkOn, mark, podiumNumber, resting, rgb, stage, warning } from "/static/js/parts.js";
import { _ } from "/static/js/words.js";
import { track } from "./phone-track.js";

const QUIZ_QUESTIONS = 3;
// Places on a three by three face, in reading order.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const euros = (amount) => _("€{amount}", { amount });
const colours = ({ colour }) => ({ agency: rgb(colour), "on-agency": inkOn(colour) });
const isOwnRoll = (offer, { phase, you }) =>
  !you.host && phase === "turn" && ["roll", "quiz"].includes(offer.command[0]);

export default {
  heading({ phase, board }) {
    if (phase === "over") return _("The result");
    if (board.quiz) return board.quiz.card ? _("Chance") : _("Client Blockage");
    return board.debt ? _("A debt") : _("Next: {name}", { name: board.next });
  },

  marks: ({ board }) => (board.quiz && !board.quiz.question?.options.length ? ["wrong", "right"] : []),

  draws: (offer, view) => offer.command[0] === "answer" || isOwnRoll(offer, view),

  draw(view, plays) {
    const { board, offers = [] } = view;
    const roll = offers.find((offer) => offer.group === "play" && isOwnRoll(offer, view));
    const agencies = h(
      "ul.podiums",
      board.players.map((player) => agency(player, view)),
    );
    const isShared = !view.you && board.track;
    return {
      first: [
        stage(view, h("div.lap", emblem(board), lap(board)), headline(board)),
        board.quiz && quiz(board.quiz, offers),
        board.debt && warning(_("Still to pay: {payment}", { payment: payment(board.debt) })),
        roll && h("button.podium-button", { onclick: () => take(roll) }, roll.label),
        plays.length > 0 && h("div.plays", { is: { many: plays.length > 2, minor: board.quiz } }, plays),
        // Below the buttons, which it would push about as it grows.
        !board.quiz && news(board),
        isShared && agencies,
      ],
      second: [
        !isShared && agencies,
        board.track ? track(board, colours, tally(board)) : h("div.card", tally(board)),
        resting(board.resting),
      ],
    };
  },
};

function emblem(board) {
  if (board.winner) return badge("star");
  return board.quiz ? badge("question") : die(board);
}

function lap({ track: spaces, winner, lap: number, last_lap: laps }) {
  if (!spaces || winner) return null;
  if (!laps) return h("small", _("Lap {number}", { number }));
  return h("small", number >= laps ? _("The last lap!") : _("Lap {number} of {laps}", { number, laps }));
}

function headline({ winner, quiz: asked, debt, roller, die: pips }) {
  return winner ?? asked?.name ?? debt?.payer ?? (pips && _("{name}: {pips}", { name: roller, pips }));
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

function payment({ payer, payee, amount, why }) {
  const bank = _("The bank");
  return `${payer ?? bank} → ${payee ?? bank}: ${euros(amount)} (${why})`;
}

function news({ news: sentences, payments }) {
  const lines = [
    ...sentences.map((text) => h("li", text)),
    ...payments.map((paid) => h("li.quiet", payment(paid))).reverse(),
  ];
  return lines.length > 0 && h("ul.card", { "aria-live": "polite" }, lines);
}

function quiz({ question, marks, card }, offers) {
  const option = (text, at) => {
    const offer = offers.find(({ command }) => command[0] === "answer" && command[1] === String(at + 1));
    return h(
      offer ? "button.option" : "div.option",
      { onclick: offer && (() => take(offer)) },
      h("b", at + 1),
      text,
    );
  };
  const stakes = card && [
    h("p.quiet", _("Right: {effect}", { effect: card.bonus })),
    h("p.quiet", _("Wrong: {effect}", { effect: card.penalty })),
  ];
  const progress = h(
    "div.row-of-marks",
    Array.from({ length: QUIZ_QUESTIONS }, (_slot, at) => mark(marks[at])),
  );
  return [
    question && [
      h("section.card.question", question.text, question.answer && h("p.answer", question.answer)),
      h("div.answers", question.options.map(option)),
    ],
    stakes ? h("div", stakes) : progress,
  ];
}

function agency(player, view) {
  const { board } = view;
  const tries = { count: player.tries_left };
  const status = {
    inpi: _("Held at INPI. Tries left: {count}", tries),
    blockage: _("Client Blockage. Tries left: {count}", tries),
    bankrupt: _("Bankrupt"),
  }[player.status];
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
  return h(
    "li.podium.agency",
    {
      key: player.seat,
      vars: colours(player),
      is: {
        turn: player.name === (board.winner ?? board.awaited),
        out: player.status === "bankrupt",
      },
    },
    podiumNumber(view, player.name),
    h("div.who", h("b", player.name)),
    player.levels && [h("div.chips", player.levels.map(plot)), h("b.cash", euros(player.cash))],
    (status || player.owes > 0) &&
      h("small.status", player.owes ? _("Owes {amount}", { amount: euros(player.owes) }) : status),
  );
}

function tally({ tally: counts }) {
  const most = Math.max(1, ...counts);
  const bar = (count, at) =>
    h("li", { vars: { share: count / most } }, h("small", count), h("i"), h("b", at + 1));
  return h("section", h("h2", _("Rolls so far")), h("ol.tally", counts.map(bar)));
}
