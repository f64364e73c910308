// The frame around a game or a panel. The view says whether this is a host's, a player's or a public page.

import { digits } from "./clock.js";
import { dock } from "./dock.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { choosing } from "./modes/choosing.js";
import { hints, lesson } from "./modes/hints.js";
import { HOME_COLOUR, home, homeDock, homeHeading } from "./modes/home.js";
import { invitation, overlay } from "./modes/table.js";
import { give, offered, offeredFor, playButton } from "./offers.js";
import { isJoined, joinPanel } from "./panels/join.js";
import { morePanel } from "./panels/more.js";
import { inkOn, pattern, rgb } from "./parts.js";
import { marksOf, screen } from "./screen.js";
import { closePanels, openPanel, state } from "./state.js";
import { _ } from "./words.js";

const DIAL_PX = 50;

export function page() {
  const { view, panels } = state;
  if (!view) return h("div.app.starting", h("p.lead", { role: "status" }, _("Looking for the table…")));
  const panel = panels[panels.length - 1];
  const is = {
    [view.you ? (view.you.host ? "host" : "player") : "public"]: true,
    scoreboard: state.isScoreboard,
    offline: state.isOffline,
    asleep: view.asleep && !panel,
    gentle: view.gentle,
  };
  const colour = view.home ? HOME_COLOUR : view.colour;
  return h(
    "div.app",
    { is, vars: { accent: rgb(colour), "on-accent": inkOn(colour) } },
    panel ? panelPage(view, panel) : gamePage(view),
    state.board?.draw(view),
    h(
      "div.news",
      { is: { left: panel, right: view.you && !panel } },
      h("div", { role: "alert" }, state.isOffline && h("p.lost", _("Offline. Looking for the table…"))),
      h("div", { role: "alert" }, state.toast && h("p.refusal", state.toast)),
      h("div", { role: "status" }, !state.toast && !panel && view.notice && h("p.notice", view.notice)),
    ),
  );
}

const square = (name, label, onclick) =>
  h("button.square", { key: name, "aria-label": label, onclick }, icon(name));

const smallClock = (view) => view.clock?.state === "running" && h("b.small-clock", digits());

function panelPage(view, panel) {
  return [
    h(
      "header",
      square("back", _("Back"), () => closePanels(1)),
      h("h1", { tabindex: -1 }, panel.title()),
      smallClock(view),
    ),
    h("main.panel", { key: panel.title() }, panel.draw()),
  ];
}

function gamePage(view) {
  const onscroll = state.redraw;
  return [
    header(view),
    h(
      "main.game",
      { key: view.home?.step ?? `${view.game} ${view.phase}`, is: { [view.game]: !view.home }, onscroll },
      (view.you?.host || state.isScoreboard) && view.problems.map(({ text }) => h("p.warning.problem", text)),
      body(view),
    ),
    footer(view),
  ];
}

function body(view) {
  if (state.isScoreboard) {
    return overlay(view) || choosing(view) || home(view) || lesson(view) || columns(view);
  }
  if (view.home) return [waitingPhone(view), (view.you?.host && choosing(view)) || home(view)];
  return columns(view);
}

function header(view) {
  const { you } = view;
  const role = you?.host ? [_("Host"), you.name].filter(Boolean).join(" · ") : you?.name;
  const [title, heading] = view.home ? ["Quizring", homeHeading(view)] : [view.title, view.heading];
  const isDialHidden = document.querySelector("main.game")?.scrollTop > DIAL_PX;
  return h(
    "header",
    h("h1", { tabindex: -1 }, heading ? [h("small", title), heading] : title),
    (isDialHidden && smallClock(view)) || (role && h("span.role", role)),
    you && square("more", _("More"), () => openPanel(morePanel())),
  );
}

function columns(view) {
  const { first, second } = screen(view);
  return h(
    "div.columns",
    { is: { single: !second } },
    h("div.column", waitingPhone(view), view.you?.host && choosing(view), first),
    h("div.column", second),
  );
}

/** With no TV, the host's phone shows the others the way in. */
function waitingPhone(view) {
  if (view.request) return request(view.request);
  if (view.guest?.is_waiting) {
    return h("p.card.lead.told", { role: "status" }, _("You are in, {name}. You play as soon as there is room", view.guest));
  }
  // Nobody can be paired while a clock runs, and the host has no room for the news then.
  if (view.knock && view.clock?.state !== "running") {
    const news = _("A phone is asking to pair. Open the menu at the table and choose “Join on a phone”");
    return h("p.warning", { role: "status" }, news);
  }
  if (!(view.you?.host && view.pairing)) return null;
  const approve = offered("approve");
  if (!approve) return view.address && h("section.card.invitation", invitation(view));
  return h("section.card.waiting", pattern(view.pairing.pattern), playButton(approve));
}

function request({ number, text, detail }) {
  return h(
    "section.card.request",
    { key: number, role: "alert" },
    h("p.lead", text),
    h("p.quiet", detail),
    h(
      "div.steps",
      h("button.plain", { onclick: () => give("deny", number) }, _("No")),
      h("button.primary", { onclick: () => give("allow", number) }, _("Yes")),
    ),
  );
}

function footer(view) {
  if (view.you?.host) return view.home ? homeDock(view) : dock(marksOf(view));
  if (state.isScoreboard) return hints(view);
  if (view.you && !view.home && offeredFor("right")) return dock(marksOf(view));
  const join = () => openPanel(joinPanel());
  return !isJoined(view) && h("div.dock", h("button.primary", { onclick: join }, _("Join the game")));
}
