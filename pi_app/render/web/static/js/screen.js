// Lays a game's blocks out in two columns, and gives each `play` offer a button unless a block has taken it.

import { drawBlock, offerOfChoice, offerOfInput } from "./blocks.js";
import { dial } from "./clock.js";
import { MARKS } from "./dock.js";
import { h } from "./dom.js";
import { gameOf } from "./games.js";
import { intentOf, isOneChoice, offeredFor, playButton, take } from "./offers.js";
import { badge, warning } from "./parts.js";
import { state } from "./state.js";
import { _ } from "./words.js";

const SHORT_LETTERS = 16;
const BADGES = { right: "right", wrong: "wrong", winner: "star" };

const find = (view, kind) => view.blocks.find((block) => block.kind === kind);
const isKept = (view, intent) => find(view, "buttons")?.kept.includes(intent);

/** The marks that the dock shows. Choices are marked by the device, and need the room. */
export const marksOf = (view) =>
  MARKS.filter((mark) => isKept(view, mark) || (offeredFor(mark) && !find(view, "choices")));

export function screen(view) {
  const game = gameOf(view);
  const plays = playOffers(view, game);
  const forPlayers = view.you?.host && plays.find((offer) => picksAPlayer(offer, view));
  const buttons = playButtons(
    plays.filter((offer) => offer !== forPlayers),
    view,
    game,
  );
  const column = (isAside) =>
    view.blocks
      .filter((block) => block.is_aside === isAside)
      .map((block) => (block.kind === "buttons" ? buttons : drawBlock(block, view, forPlayers)));
  const { warning: news, resting } = view.board;
  const first = [buzzButton(view), head(view, game), warning(news), column(false)];
  if (!find(view, "buttons")) first.push(buttons);
  const second = column(true);
  if (resting?.length) second.push(h("p.quiet", _("Sitting out: {names}", { names: resting.join(", ") })));
  return { first, second: second.length > 0 && second };
}

function playOffers(view, game) {
  const inBlocks = view.blocks.flatMap((block) => {
    if (block.kind === "input") return offerOfInput(block);
    return block.kind === "choices" ? block.options.map((_text, at) => offerOfChoice(block, at)) : [];
  });
  const isTimer = (offer) => !offer.asks.length && String(offer.command) === String(view.timer?.command);
  const isElsewhere = (offer) =>
    [...MARKS, "buzz"].includes(intentOf(offer)) ||
    ["undo", "choose"].includes(offer.command[0]) ||
    isTimer(offer) ||
    inBlocks.includes(offer) ||
    game.claims?.(offer);
  return (view.offers ?? []).filter((offer) => offer.group === "play" && !isElsewhere(offer));
}

/** The host answers such an offer by tapping a player's row. */
function picksAPlayer(offer, view) {
  const names = find(view, "players")?.players.map(({ name }) => name) ?? [];
  const isPlayer = ({ value }) => names.includes(value);
  return offer.command.length === 1 && isOneChoice(offer) && offer.asks[0].choices.every(isPlayer);
}

function playButtons(offers, view, game) {
  const isMine = ({ command, asks }) => !asks.length && command.length === 2 && command[1] === view.you.name;
  const big = offers.filter((offer) => isMine(offer) || game.isBig?.(offer, view));
  const round = big.length === 1 && big[0];
  const others = offers.filter((offer) => offer !== round && !isOneChoice(offer));
  const is = { many: others.length > 2, minor: find(view, "choices") };
  const button = (offer) => playButton(offer, game.chosen?.(view));
  return [
    offers.filter(isOneChoice).map(button),
    round && h("button.podium-button", { onclick: () => take(round) }, round.label),
    others.length > 0 && h("div.plays", { is }, others.map(button)),
  ];
}

/** It stays at the top, and acts as the finger lands, because this is a race. */
function buzzButton(view) {
  const { you, controls } = view;
  const offer = view.offers?.find((other) => intentOf(other) === "buzz" && !other.asks.length);
  if (!you?.name || !(offer || isKept(view, "buzz"))) return null;
  const press = () => offer && state.link.buzz(offer.command, state.view.step);
  const onkeydown = (event) => [" ", "Enter"].includes(event.key) && press();
  // A press before the question is taken, and costs something, but the table's hints do not suggest it.
  const is = { open: view.phase === "open" || controls.some(({ label }) => label === offer?.label) };
  return h("button.buzz", { disabled: !offer, is, onpointerdown: press, onkeydown }, _("Buzz!"));
}

/** The clock or an emblem, and beside it the headline, or else whose turn it is, and what to do now. */
function head(view, game) {
  const lit = find(view, "players")?.players.filter((player) => player.is_lit) ?? [];
  const { text, detail, icon } = find(view, "headline") ?? { text: lit.length === 1 && lit[0].name };
  const clock = find(view, "clock") && view.clock && dial();
  return h(
    "section.stage",
    clock || (icon in BADGES ? badge(BADGES[icon]) : (game.emblem?.(view) ?? badge("star"))),
    h(
      "div.telling",
      text && h("p.headline", { is: { long: text.length > SHORT_LETTERS } }, text),
      detail && h("p.detail", detail),
      h("p.prompt", { "aria-live": "polite", is: { alone: !text } }, view.prompt !== text && view.prompt),
    ),
  );
}
