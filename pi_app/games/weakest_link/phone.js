import { dial } from "/static/js/clock.js";
import { h } from "/static/js/dom.js";
import { icon } from "/static/js/icons.js";
import { isOneChoice, playButton, take } from "/static/js/offers.js";
import { badge, mark, options, podiumNumber, resting, stage, stat, warning } from "/static/js/parts.js";
import { _, figure } from "/static/js/words.js";

const FINAL_QUESTIONS = 5;

// As the table writes it in its own sentences.
let sign = "£";
const money = (amount) => _("£{amount}", { amount: figure(amount) }).replace("£", () => sign);

// The last vote's picture has the look of a round that will never be played.
const isLookingBack = ({ picture, you }) => picture && !you;
const isInRound = (view) => view.phase === "round" && !isLookingBack(view);
const turn = (view) => !isLookingBack(view) && view.board.turn;

const isOwn = (offer) => offer.group === "play" && offer.command.length === 2 && offer.command[0] !== "choose";
const isForASeat = (offer) => offer.group === "play" && offer.command.length === 1 && isOneChoice(offer);

export default {
  heading({ phase, round, board }) {
    if (phase === "over") return _("The result");
    if (phase === "final" || phase === "finalists")
      return board.sudden_death ? _("Sudden death") : _("The final");
    return _("Round {number} of {rounds}", { number: round, rounds: board.rounds });
  },

  marks: ({ phase }) => (phase === "over" ? [] : ["wrong", "bank", "right"]),

  draws: (offer, { you }) => isOwn(offer) || (you.host && isForASeat(offer)),

  draw(view, plays) {
    const { board, phase, you } = view;
    sign = board.money_sign;
    const hasFinal = phase === "final" || (phase === "over" && board.finalists.length > 0);
    const hasFinalBegun = board.players.some((player) => player.final_marks.length > 0);
    // Whoever is reading needs the room for the question and the chips.
    const hasLadder = isInRound(view) && board.has_money && !(you && board.question);
    const figures = [
      hasLadder && ladder(board),
      board.has_money && totals(view),
      board.verdict && !hasFinalBegun && verdict(board.verdict),
    ];
    const areFiguresLast = you && phase !== "round";
    return {
      first: [
        stage(view, emblem(view), board.winner ?? turn(view)),
        warning(board.warning),
        board.question && question(board.question),
        ownButtons(view),
        plays,
        !areFiguresLast && figures,
      ],
      second: [
        hasFinal ? final(view) : podiums(view),
        hasFinal && !hasFinalBegun && lastVote(board),
        areFiguresLast && figures,
        board.recap && recap(board),
        resting(board.resting),
      ],
    };
  },
};

function emblem(view) {
  const { phase, clock } = view;
  if (phase === "over") return badge("star");
  return isInRound(view) || clock.state === "running" || clock.state === "paused" ? dial() : badge("link");
}

function question({ text, options: choices, answer, note }) {
  const marking = [answer && h("p.answer", answer), note && h("p.quiet", note)];
  return h("section.card.question", h("p", text), options(choices), marking);
}

/** A seat's vote and its podium button. */
function ownButtons({ offers = [], you, board }) {
  const me = board.players.find((player) => player.name === you?.name);
  return offers.filter(isOwn).map((offer) => {
    if (offer.asks.length) return playButton(offer, me?.vote);
    return h("button.podium-button", { onclick: () => take(offer) }, offer.label);
  });
}

function ladder({ ladder: steps, chain }) {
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

function totals(view) {
  const { board } = view;
  const round = isInRound(view) && [
    stat(_("Chain"), money(board.chain)),
    stat(_("Banked"), money(board.banked)),
  ];
  return h("div.stats.slim", round, stat(_("Pot"), money(board.pot)));
}

function verdict({ strongest, banker, weakest, token }) {
  const lines = [
    [_("Strongest link"), strongest],
    [_("Best banker"), banker],
    [_("Really weakest"), weakest],
    [_("Takes the token"), token],
  ].filter(([, name]) => name);
  return (
    lines.length > 0 &&
    h(
      "div.stats.names",
      lines.map(([label, name]) => stat(label, name)),
    )
  );
}

/** The final takes the podiums' place as soon as the last round's have turned. */
function lastVote({ players }) {
  const votes = players.filter(({ vote, revealed }) => vote && revealed);
  const cell = ({ name, vote }) => h("p", h("b", name), ": ", _("Voted for {name}", { name: vote }));
  return votes.length > 0 && h("section.card", h("h2", _("The last vote")), votes.map(cell));
}

/** On the host's phone each podium is a button too, for what a press of the real one would do. */
function podiums(view) {
  const offer = view.you?.host ? view.offers.find(isForASeat) : null;
  const choice = ({ name }) => offer?.asks[0].choices.some(({ value }) => value === name);
  const card = (player) => podium(player, view, choice(player) && offer);
  return h("section", offer && h("h2", offer.label), h("div.podiums", view.board.players.map(card)));
}

function podium(player, view, offer) {
  const { board, you } = view;
  const is = {
    turn: player.name === turn(view),
    revealed: player.revealed,
    tied: board.tied.includes(player.name),
  };
  const hasChips =
    player.right !== null && (player.right + player.wrong + player.banks > 0 || board.is_marked);
  const chip = (name, label, count) =>
    h(`span.chip.${name}`, { is: { none: !count } }, icon(name, label), count);
  return h(
    offer ? "button.podium" : "div.podium",
    {
      key: player.seat,
      is,
      ...(offer && { "data-means": offer.label, onclick: () => take(offer, player.name) }),
    },
    podiumNumber(view, player.name),
    h("div.who", h("b", player.name), h("small", standing(player, board, you))),
    player.tokens > 0 && h("span.tokens", icon("link", _("Tokens")), player.tokens),
    hasChips
      ? h(
          "div.chips",
          chip("right", _("Right"), player.right),
          chip("wrong", _("Wrong"), player.wrong),
          chip("bank", _("Bank"), player.banks),
        )
      : player.right === null && board.is_marked && h("span.secret", icon("lock", _("Secret"))),
    offer && icon("next"),
  );
}

function standing(player, board, you) {
  if (player.vote && player.revealed) return _("Voted for {name}", { name: player.vote });
  if (player.why) return player.why;
  if (player.revealed) return _("Revealed");
  if (player.voted) return _("Has voted");
  if (player.ready) return _("Ready");
  if (player.name === board.reader) return _("Reads the questions");
  return player.name === you?.name ? _("You") : "";
}

function final(view) {
  const { board } = view;
  const finalists = board.finalists.map((name) => board.players.find((player) => player.name === name));
  const slots = Math.max(FINAL_QUESTIONS, ...finalists.map((player) => player.final_marks.length));
  const row = (player) =>
    h(
      "li.podium.finalist",
      { is: { turn: player.name === (board.winner ?? board.turn) } },
      podiumNumber(view, player.name),
      h("div.who", h("b", player.name), h("small", player.why)),
      h("b.score", player.final),
      h(
        "div.row-of-marks",
        Array.from({ length: slots }, (_slot, at) => mark(player.final_marks[at])),
      ),
    );
  return h("ul.podiums.final", finalists.map(row));
}

function recap({ recap: { players }, has_money: hasMoney }) {
  const columns = [
    hasMoney && [icon("right", _("Right")), (player) => player.right],
    hasMoney && [icon("wrong", _("Wrong")), (player) => player.wrong],
    hasMoney && [icon("bank", _("Banked")), (player) => money(player.money)],
    [icon("link", _("Tokens")), (player) => player.tokens],
  ].filter(Boolean);
  const row = (player) =>
    h(
      "tr",
      h("th", { scope: "row" }, player.name),
      columns.map(([, cell]) => h("td", cell(player))),
    );
  return h(
    "section.card",
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          h("th", _("The evening")),
          columns.map(([head]) => h("th", head)),
        ),
      ),
      h("tbody", players.map(row)),
    ),
  );
}
