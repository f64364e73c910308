// Home: who is playing, which game, and which way. The host's page has a button for each of its offers.

import POSTERS from "/static/games/posters.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { offered, playButton, take } from "../offers.js";
import { invitationPanel } from "../panels/join.js";
import { leaguePanel } from "../panels/league.js";
import { ownQuiz } from "../panels/own-quiz.js";
import { inkOn, rgb, stat } from "../parts.js";
import { openPanel, state } from "../state.js";
import { _ } from "../words.js";
import { how } from "./hints.js";
import { isAnyTyped, isTypedAt, joining, joinTyped } from "./joining.js";
import { invitation } from "./table.js";

export const HOME_COLOUR = [255, 204, 72];

const DRAWN = ["pick", "back", "close", "join", "rename", "child", "leave"];
const LEADERS = 3;
const LONG_HOLD_MS = 2000;

const tint = (colour) => ({ tint: rgb(colour), "on-tint": inkOn(colour) });

export function homeHeading({ home: { step } }) {
  if (step === "players") return _("Who is playing?");
  return step === "game" ? _("Which game?") : _("How do you want to play?");
}

export function home(view) {
  if (!view.home) return null;
  const { step, tiles, podiums, seats, choice } = view.home;
  const shelf = (...more) =>
    h("div.shelf", { is: { [step]: true } }, tiles.map((entry) => tile(entry, choice, view)), more);
  if (step !== "players") {
    return h("div.home", otherOffers(view), step === "game" && ownQuiz(view, false), shelf(), party(seats));
  }
  const places = h("div.places", podiums.map((colour, at) => place(at + 1, colour, view)));
  if (view.you?.host) {
    const hasChild = seats.some(({ child }) => child);
    const legend = hasChild && h("p.quiet.told", _("A child: easier questions"));
    return h("div.home", otherOffers(view), guests(view), places, legend, ownQuiz(view, true), league(view));
  }
  if (view.you?.name) {
    const welcome = h("p.card.lead.told", { role: "status" }, _("You are in, {name}", view.you));
    return h("div.home", welcome, party(seats), shelf(), league(view));
  }
  const wayIn = state.isScoreboard && view.address && h("div.way-in", invitation(view));
  const told = state.isScoreboard && h("p.lead.told", { role: "status" }, view.prompt);
  return h("div.home", shelf(wayIn), places, party(seats.filter(isGuest)), told, league(view));
}

const isGuest = ({ podium }) => podium === null;

const party = (seats) =>
  seats.length > 0 && h("ul.party", seats.map(({ name, colour }) => h("li", { vars: tint(colour) }, name)));

/** For the host. */
function guests({ home: { seats }, join_code: code }) {
  const joined = seats.filter(isGuest);
  const invite = () => openPanel(invitationPanel());
  return [
    code && h("button", { onclick: invite }, _("Invite guests: {code}", { code })),
    joined.length > 0 &&
      h("section.card.people.guests", h("h2", _("On phones: {count}", { count: joined.length })), joined.map(person)),
  ];
}

/** What home offers that has no place of its own on this page. */
function otherOffers({ offers = [] }) {
  const others = offers.filter(({ command: [mode, deed] }) => mode === "home" && deed && !DRAWN.includes(deed));
  return others.length > 0 && h("div.plays", others.map((offer) => playButton(offer)));
}

export function homeDock({ home: { step, seats, unfinished }, choosing }) {
  if (choosing) return null;
  const button = (look, offer, label = offer?.label, onclick = () => take(offer)) =>
    offer && h(`button.${look}`, { key: String(offer.command), onclick }, label);
  const pick = offered("home", "pick");
  const goOn = async () => (await joinTyped()) && take(pick);
  const isGoingBack = unfinished && seats.length > 0;
  return h(
    "fieldset.dock.steps",
    { disabled: state.isOffline, "aria-label": _("The host's buttons") },
    step === "players"
      ? [
          isGoingBack && button("plain", offered("home", "close"), _("Back to the match")),
          button(seats.length || isAnyTyped() ? "primary" : "plain", pick, pick?.label, goOn),
        ]
      : button("plain", offered("home", "back")),
  );
}

function league({ league: table }) {
  if (!table?.players.length) return null;
  const names = table.champions.join(", ");
  const line = ({ name, won, played }) => stat(name, _("{won} won of {played}", { won, played }));
  const count = table.players.length - LEADERS;
  const rest = count > 0 && h("small", _("and {count} more", { count }));
  const open = () => openPanel(leaguePanel());
  return h(
    "section.leaders",
    h("h2", names ? _("Tonight: {names}", { names }) : _("The league")),
    h("div.stats.slim", table.players.slice(0, LEADERS).map(line), state.isScoreboard && rest),
    !state.isScoreboard && h("button", { onclick: open }, _("All players and records")),
  );
}

function tile({ id, title, about, detail, colour }, choice, { home: { step } }) {
  const offer = offered("home", "pick", id);
  const art = step === "way" ? icon(id) : POSTERS[id] ? h("img", { src: POSTERS[id], alt: "" }) : icon("star");
  return h(
    offer ? "button.poster" : "div.poster",
    { key: id, vars: tint(colour), "aria-current": id === choice, onclick: offer && (() => take(offer)) },
    h("span.art", art),
    h("span.words", h("b", title), choice && [h("span", about), h("small", detail)]),
  );
}

function place(podium, colour, view) {
  const seats = view.home.seats.filter((seat) => seat.podium === podium);
  const join = offered("home", "join", String(podium));
  const is = { joined: seats.length > 0, pointed: view.home.cursor === podium };
  const empty = join ? joining(podium, join) : h("span.quiet", _("Tap to join"));
  const isOwn = ({ buttons, hold }) =>
    (hold || seats.length > 0) && [`podium${podium}`, `hand${podium}.big`].some((name) => buttons.includes(name));
  const tips = view.controls.filter(isOwn).sort((one, other) => one.hold_ms - other.hold_ms);
  // A name that is being typed stays when somebody presses that podium.
  const second =
    join && (isTypedAt(podium) ? empty : h("button.second", { onclick: () => take(join) }, _("Add a second player")));
  return h(
    "section.place",
    { key: podium, is, vars: tint(colour), "aria-label": _("Podium {number}", { number: podium }) },
    h("span.number", podium),
    h("div.people", seats.length ? [seats.map(person), second] : empty),
    state.isScoreboard && h("div.tips", tips.map(tip)),
  );
}

const tip = ({ gesture, hold_ms: holdMs, label }) =>
  h("small", holdMs > LONG_HOLD_MS ? _("Long hold") : how(gesture), ": ", label);

function person({ name, child }) {
  const [rename, toggle, leave] = ["rename", "child", "leave"].map((deed) => offered("home", deed, name));
  if (!rename) return h("div.person", { key: name }, h("b.name", name), child && h("small", _("Child")));
  const button = (offer, label) => ({ "aria-label": label, onclick: () => take(offer) });
  return h(
    "div.person",
    { key: name },
    h("button.name", button(rename, rename.label), h("span", name)),
    h("button.child", { ...button(toggle, _("{name} is a child", { name })), "aria-pressed": child }, _("Child")),
    h("button.square", button(leave, _("Remove: {seat}", { seat: name })), icon("wrong")),
  );
}
