import { h } from "/static/js/dom.js";
import { icon } from "/static/js/icons.js";
import { give, offered } from "/static/js/offers.js";
import { badge, mark, options, played } from "/static/js/parts.js";
import { state } from "/static/js/state.js";
import { _ } from "/static/js/words.js";
import { answerBox, dropStaleDrafts, sendDrafts } from "./phone-sheet.js";

const FAMILY = 4;
const SHORTEST_TRACK = 10;

let lifted = null; // the first tile of a swap, with the tiles as they lay then

export default {
  resume: sendDrafts,
  art: { tiles, race, card: lines },
  claims: (offer) => ["write", "secret"].includes(offer.command[0]),
  emblem: () => badge("owl"),
};

function tiles({ board, phase }) {
  const canSwap = Boolean(offered("swap"));
  const liftedAt = canSwap && lifted?.among === String(board.tiles) ? lifted.at : null;
  const tap = (at) => {
    lifted = liftedAt === null ? { at, among: String(board.tiles) } : null;
    if (liftedAt !== null && liftedAt !== at) give("swap", String(liftedAt + 1), String(at + 1));
    state.redraw();
  };
  const tile = (text, at) => {
    const [who, numbers] = text.split(":");
    const [green, red] = numbers.split("/");
    const values = { number: at + 1, name: board.characters[who], green, red };
    const label =
      who === "owl"
        ? _("Tile {number}: the owl moves {green} more", values)
        : _("Tile {number}: opponent {name} moves {green} if right, {red} if wrong", values);
    const look = {
      "aria-label": label,
      is: { [who]: true, spent: phase === "marking" && at < board.marks.length },
    };
    const role = canSwap ? { "aria-pressed": at === liftedAt, onclick: () => tap(at) } : { role: "img" };
    const moves = red ? [h("i.green", green), h("i.red", red)] : h("i.yellow", `+${green}`);
    return h(
      canSwap ? "button.tile" : "div.tile",
      { ...look, ...role },
      h("small", at + 1),
      runner(who),
      h("span.moves", moves),
    );
  };
  const help = liftedAt === null ? _("Tap two tiles to swap them") : _("Now tap the other tile");
  return h("section", canSwap && h("h2", help), h("div.tiles", board.tiles.map(tile)));
}

const runner = (who) =>
  h("b.runner", { is: { [who]: true } }, who === "owl" ? icon("owl", _("The owl")) : who);

function lines({ board, phase, you }) {
  dropStaleDrafts();
  const line = (entry, at) => {
    const offer = (at === FAMILY && offered("secret", you?.name)) || offered("write", String(at + 1));
    const isMarking = phase === "marking";
    const isCurrent = isMarking && at === board.marks.length;
    const family = at === FAMILY && _("Family & Friends: {name}", { name: board.family });
    if (!(offer || entry.text || entry.written || isMarking || family)) return null;
    return h(
      "li.line",
      {
        key: at,
        is: { turn: isCurrent, aside: isMarking && !isCurrent, private: offer?.command[0] === "secret" },
      },
      at < board.marks.length ? mark(board.marks[at]) : h("span.mark", at + 1),
      h(
        "div",
        family && h("small", family),
        entry.text && h("p.asked", entry.text),
        played(entry.answer_media ?? entry.media),
        offer && board.has_choices && entry.options.length
          ? choices(entry, offer)
          : [
              !(board.has_choices && isMarking) && options(entry.options),
              offer ? answerBox(offer) : answers(entry, isCurrent),
            ],
        isMarking &&
          !(entry.text || entry.written || entry.answer || family) &&
          h("p.quiet", _("Question {number}", { number: at + 1 })),
      ),
    );
  };
  return h("ol.lines", board.card.map(line));
}

function choices(entry, { command, asks }) {
  const choice = (text, at) => {
    const chosen = text === asks[0].default;
    const does = { is: { chosen }, "aria-pressed": chosen, onclick: () => give(...command, text) };
    return h("button.option", does, h("b", at + 1), h("span", text));
  };
  return h("div.answers", entry.options.map(choice));
}

function answers({ written, answer, verdict, note }, isCurrent) {
  const words = { right: _("Right"), wrong: _("Wrong"), close: _("A close call") };
  const sign = verdict && icon(verdict === "close" ? "question" : verdict);
  return [
    written && h("p.written", _("The team: {answer}", { answer: written })),
    isCurrent && verdict && h("small.verdict", sign, words[verdict]),
    answer && h("p.answer", answer),
    note && h("p.quiet", note),
  ];
}

function race({ board: { owl, opponents, characters } }) {
  const places = Object.entries({ owl, ...opponents });
  const length = Math.max(SHORTEST_TRACK, ...places.map(([, place]) => place));
  const lane = ([who, place]) =>
    h(
      "li",
      { is: { [who]: true }, vars: { share: place / length }, title: characters[who] },
      h("div.lane", runner(who)),
      h("b", place),
    );
  return h("ul.card.race", { "aria-label": _("The race") }, places.map(lane));
}
