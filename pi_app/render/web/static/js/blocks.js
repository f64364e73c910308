// Draws each kind of block. The headline, the clock and the buttons are placed by screen.js.

import { h } from "./dom.js";
import { gameOf } from "./games.js";
import { icon } from "./icons.js";
import { kept } from "./net/door.js";
import { take } from "./offers.js";
import { inkOn, mark, options, played, rgb } from "./parts.js";
import { state } from "./state.js";
import { _, figure } from "./words.js";

const MOST_SLIM = 3;

const offersOf = (action) => (state.view.offers ?? []).filter(({ command }) => command[0] === action);

export const offerOfInput = ({ action }) => offersOf(action).find(({ asks }) => asks.length === 1);

export function offerOfChoice({ action, options: texts }, at) {
  const offers = offersOf(action).filter(({ asks }) => !asks.length);
  const ending = (word) => offers.find(({ command }) => command[command.length - 1] === word);
  // All by text or all by number, since a choice's text may itself be a number.
  const isByText = offers.every(({ command }) => texts.includes(command[command.length - 1]));
  return offers.find(({ label }) => label === texts[at]) ?? ending(isByText ? texts[at] : String(at + 1));
}

/** `forPlayers` is an offer that is answered by tapping a player. */
export const drawBlock = (block, view, forPlayers) => KINDS[block.kind]?.(block, view, forPlayers);

const paragraph = ({ text }) => h("p.text", text);
const KINDS = { text: paragraph, question, choices, input, figures, marks, players, table, art };

function question({ text, options: texts, answer, note, media, answer_media: shown }) {
  const marking = [answer && h("p.answer", answer), note && h("p.quiet", note)];
  return h("section.card.question", h("p", text), played(media), options(texts), marking, played(shown));
}

function choices(block) {
  const option = (text, at) => {
    const offer = offerOfChoice(block, at);
    const is = { chosen: text === block.chosen, struck: block.struck.includes(text) };
    return h(
      offer ? "button.option" : "div.option",
      { is, ...(offer && { onclick: () => take(offer), "aria-pressed": is.chosen }) },
      h("b", at + 1),
      h("span", text),
      text === block.right ? mark(true) : is.struck && mark(false),
    );
  };
  return h("div.answers", block.options.map(option));
}

function input(block, view) {
  const offer = offerOfInput(block);
  if (!offer) return h("p.text", block.label);
  const onsubmit = (event) => {
    event.preventDefault();
    take(offer, event.target.elements[0].value);
    kept(draft, "");
  };
  const draft = `typed ${view.game} ${view.round} ${view.board.number} ${block.label}`;
  const box = {
    type: "text",
    defaultValue: kept(draft),
    oninput: ({ target }) => kept(draft, target.value),
    inputmode: offer.asks[0].kind === "number" ? "numeric" : null,
    "aria-label": block.label,
    placeholder: block.label,
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  };
  // The key empties the box for each new round.
  const key = `${view.round} ${view.heading} ${block.label}`;
  return h("form.typing", { key, onsubmit }, h("input", box), h("button.primary", _("Done")));
}

function figures({ values }) {
  const entries = Object.entries(values);
  const stat = ([label, value]) => h("div.stat", { key: label }, h("small", label), h("b", value));
  return h(entries.length > MOST_SLIM ? "div.stats.names" : "div.stats.slim", entries.map(stat));
}

function marks({ marks: given, slots }) {
  const all = Array.from({ length: Math.max(slots, given.length) }, (_slot, at) => mark(given[at]));
  return h("div.row-of-marks", all);
}

function players(block, view, offer) {
  const isChoice = ({ name }) => offer && offer.asks[0].choices.some(({ value }) => value === name);
  const rows = block.players.map((row) => player(row, block.target, view, isChoice(row) && offer));
  return h("section", offer && h("h2", offer.label), h("div.podiums", rows));
}

function player(row, target, view, offer) {
  const { name, score, note } = row;
  const game = gameOf(view);
  const seat = view.seating.find((other) => other.name === name);
  const colour = game.colour?.(row, view) ?? row.colour;
  return h(
    offer ? "button.podium" : "div.podium",
    {
      key: row.seat,
      is: { turn: row.is_lit, out: row.is_out, marked: row.marks },
      vars: { seat: rgb(colour), "on-seat": inkOn(colour) },
      ...(offer && { "data-means": offer.label, onclick: () => take(offer, name) }),
    },
    // Only a screen that the whole table looks at needs the podiums' numbers.
    !view.you && seat?.podium && h("span.number", seat.podium),
    h("div.who", h("b", name), h("small", note || (name === view.you?.name && _("You")))),
    game.playerArt?.(row, view) ?? (row.art && h("small", row.art)),
    counts(row.counts),
    row.has_secret && h("span.secret", icon("lock", _("Secret"))),
    score !== null &&
      h("b.score", game.score?.(score) ?? figure(score), target && h("small", ` / ${target}`)),
    row.marks && marks(row.marks),
    offer && icon("next"),
  );
}

function counts({ token, ...chips }) {
  const labels = { right: _("Right"), wrong: _("Wrong"), bank: _("Bank") };
  const chip = ([name, count]) =>
    h(`span.chip.${name}`, { is: { none: !count } }, icon(name, labels[name]), count);
  return [
    token > 0 && h("span.tokens", icon("link", _("Tokens")), token),
    Object.keys(chips).length > 0 && h("div.chips", Object.entries(chips).map(chip)),
  ];
}

function table({ columns, rows, places }, { you }) {
  const row = ([name, ...cells], at) =>
    h(
      "tr",
      { is: { own: name === you?.name } },
      h("th", { scope: "row" }, places[at] && h("span.rank", places[at]), name),
      cells.map((cell) => h("td", cell)),
    );
  const head = columns.map((label) => h("th", label));
  return h("section.card", h("table", h("thead", h("tr", head)), h("tbody", rows.map(row))));
}

function art(block, view) {
  const own = gameOf(view).art?.[block.name];
  if (own) return own(view, block);
  const lines = block.lines.map((line) => h("li", line));
  return lines.length > 0 && h("ul.card", { "aria-live": "polite" }, lines);
}
