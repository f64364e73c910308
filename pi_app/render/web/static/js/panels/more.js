// Everything that is not a big button.

import { h } from "../dom.js";
import { choices } from "../fields.js";
import { icon } from "../icons.js";
import { give, offerKey, take } from "../offers.js";
import { closePanels, openPanel, state } from "../state.js";
import { _ } from "../words.js";
import { backupPanel } from "./backup.js";
import { hostRequestPanel, invitationPanel, isJoined, joinPanel } from "./join.js";
import { leaguePanel } from "./league.js";
import { editor } from "./own-quiz.js";
import { setupPanel } from "./setup.js";
import { uploadPanel } from "./upload.js";

const SETTINGS = ["mute", "language", "gentle"];

export function morePanel() {
  let dragged = null;

  function volume({ asks: [ask] }) {
    const oninput = (event) => {
      dragged = event.target.value;
      state.redraw();
    };
    const onchange = async (event) => {
      const { value } = event.target;
      await give("volume", value);
      if (dragged === value) dragged = null;
      state.redraw();
    };
    const value = dragged ?? ask.default;
    const slider = { type: "range", min: ask.lowest, max: ask.highest, step: 5, value, oninput, onchange };
    return h(
      "label.setting",
      h("span", ask.label),
      h("input", { ...slider, "aria-label": ask.label }),
      h("b", value),
    );
  }

  function entry(offer) {
    const [action] = offer.command;
    if (action === "volume") return volume(offer);
    if (!SETTINGS.includes(action))
      return row(offer.label, () => take(offer), offer.asks.length > 0, offerKey(offer));
    const [ask] = offer.asks;
    return h(
      "div.setting",
      { key: action },
      h("span", offer.label),
      choices(ask, ask.default, (to) => give(action, to)),
    );
  }

  return {
    title: () => _("More"),
    isStale: () => !state.view.you,
    draw() {
      const { offers, you, home, league } = state.view;
      // At home the rest is about a match that nobody is looking at.
      const group = (name) =>
        offers.filter((offer) => offer.group === name && (!home || name === "device")).map(entry);
      const goHome = async () => (await give("home")) && closePanels();
      const opens = (label, panel) => row(label, () => openPanel(panel()), true);
      const hostsOwn = [
        !home && row(_("Home"), goHome, true),
        opens(_("Set up a game"), setupPanel),
        row(_("Write a quiz"), () => editor().then(({ openQuizzes }) => openQuizzes()), true),
        opens(_("Add questions"), uploadPanel),
      ];
      const thisPhone = [
        state.view.join_code && opens(_("Invite guests"), invitationPanel),
        you.host && !isJoined(state.view) && opens(_("Take a seat too"), joinPanel),
        !you.host && opens(_("Ask to be the host"), hostRequestPanel),
      ];
      return [
        list(_("Now"), group("more")),
        list(_("Games"), [...(you.host ? hostsOwn : []), ...(league ? [opens(_("The league"), leaguePanel)] : [])]),
        list(_("Correct a total"), group("correct")),
        list(_("Players"), [...group("players"), ...group("names")]),
        list(_("This phone"), thisPhone.filter(Boolean)),
        list(_("Device"), [...(you.host ? [opens(_("Backup"), backupPanel)] : []), ...group("device")]),
      ];
    },
  };
}

const row = (label, onclick, leadsOn, key = label) =>
  h("button.row", { key, onclick }, h("span", label), leadsOn && icon("next"));

const list = (title, rows) =>
  rows.length > 0 && h("section", { key: title }, h("h2", title), h("div.list", rows));
