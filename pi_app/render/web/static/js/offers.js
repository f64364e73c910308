// Turning the table's offers into buttons, and asking for what an offer still needs.

import { h } from "./dom.js";
import { choices, field, follow, form, newAnswer, spell } from "./fields.js";
import { act, closePanels, openPanel, state, toast } from "./state.js";
import { _ } from "./words.js";

// Forms that mean the same in any round.
const TIMELESS = ["names", "players", "device"];

export const offerKey = (offer) => JSON.stringify([offer.command, offer.label]);

/** The offer whose command is exactly these words. */
export function offered(...command) {
  return state.view.offers?.find((offer) => JSON.stringify(offer.command) === JSON.stringify(command));
}

/** What an offer means to a player. One with no intent goes by its command. */
export const intentOf = (offer) => offer.intent || offer.command[0];

export const offeredFor = (intent) =>
  state.view.offers?.find((offer) => offer.group === "play" && intentOf(offer) === intent) ?? offered(intent);

/** A tap on the timer as an offer, or nothing. */
export function timerOffer() {
  const { timer } = state.view;
  if (!timer) return null;
  // It stands in for that big button, whose label may name the player.
  const same = offered(...timer.command);
  const label = same?.group === "play" && !same.asks.length ? same.label : timer.label;
  return { ...timer, label, asks: [], confirm: timer.confirm || same?.confirm };
}

const isPlainChoice = (ask) => ask.kind === "choice" && ask.choices.every((choice) => !choice.then.length);

export const isOneChoice = ({ asks }) => asks.length === 1 && isPlainChoice(asks[0]);

/** Do what is offered, once its asks have their `words` and its question, if it has one, a yes. */
export function take(offer, ...words) {
  if (words.length < offer.asks.length) return openPanel(askPanel(offer, words));
  if (question(offer, words)) return openPanel(confirmPanel(offer, words));
  return send(offer, words);
}

/**
 * For a command that a page spells itself. If its offer has more to ask, that opens in a panel.
 * Resolves to whether the command was done at once.
 */
export async function give(...command) {
  const wordsFor = (offer) => command.slice(offer.command.length);
  const covers = (offer) =>
    offer.command.every((word, at) => word === command[at]) && wordsFor(offer).length <= offer.asks.length;
  const offer = offered(...command) ?? state.view.offers?.find(covers);
  const words = offer && wordsFor(offer);
  if (!offer || (words.length === offer.asks.length && !question(offer, words))) return act(...command);
  take(offer, ...words);
  return false;
}

/** A `play` offer, in the game's page. */
export function playButton(offer, chosen) {
  const key = offerKey(offer);
  if (!isOneChoice(offer)) return h("button.primary", { key, onclick: () => take(offer) }, offer.label);
  const [ask] = offer.asks;
  const pick = (value) => take(offer, value);
  return h("section.offer", { key }, h("h2", ask.label), choices(ask, chosen, pick));
}

function question({ asks, confirm }, words) {
  const chosen = asks.map((ask, at) => ask.choices?.find(({ value }) => value === words[at]));
  return chosen.find((choice) => choice?.confirm)?.confirm || confirm;
}

async function send(offer, words) {
  const panel = state.panels[state.panels.length - 1];
  if (panel) panel.isSent = true;
  const isDone = await act(...offer.command, ...words);
  if (panel) panel.isSent = false;
  if (isDone && state.panels.includes(panel)) closePanels();
}

/** A panel about an offer. It is drawn from the offer as it is now, and closes with it or with its round. */
function offerPanel(opened, draw) {
  const round = () => TIMELESS.includes(opened.group) || `${state.view.game} ${state.view.round}`;
  const roundBefore = round();
  const current = () =>
    [...(state.view.offers ?? []), timerOffer()].find(
      (offer) => offer && offerKey(offer) === offerKey(opened),
    );
  return {
    title: () => opened.label,
    isStale() {
      const isStale = !current() || round() !== roundBefore;
      if (isStale && !this.isSent) toast(_("Too late: the game has moved on"));
      return isStale;
    },
    draw: () => current() && draw(current()),
  };
}

function confirmPanel(opened, words) {
  const asked = question(opened, words);
  return offerPanel(opened, (offer) => [
    form(() => send(offer, words), offer.label, h("p.lead", question(offer, words) || asked)),
    h("button", { onclick: () => closePanels(1) }, _("No")),
  ]);
}

function askPanel(opened, given) {
  const answers = [];
  let changes = 0;
  return offerPanel(opened, (offer) => {
    const { asks } = offer;
    if (isOneChoice(offer)) {
      const pick = (value) => take(offer, value);
      return h("section.offer", h("h2", asks[0].label), choices(asks[0], null, pick));
    }
    asks.forEach((ask, at) => {
      answers[at] ??= newAnswer(ask, given[at]);
      // A plain choice's default is only a guess at whom or what the host means.
      if (!isPlainChoice(ask) && follow(ask, answers[at])) changes += 1;
    });
    const done = () => take(offer, ...asks.map((ask, at) => spell(ask, answers[at])));
    const news = changes > 0 && h("p.warning", { role: "alert" }, _("This has just changed at the table"));
    const fields = asks.map((ask, at) => field(ask, answers[at]));
    // The key makes Done a new button, which a finger already on its way does not press.
    return h("div", { key: changes }, form(done, _("Done"), news, fields));
  });
}
