// The whole table and the records. Home shows only the leaders.

import { h } from "../dom.js";
import { state } from "../state.js";
import { _ } from "../words.js";

const line = (key, left, right) => h("div.row", { key }, h("span", left), h("b", right));

const list = (title, rows) => rows.length > 0 && h("section", h("h2", title), h("div.list.league", rows));

export const leaguePanel = () => ({
  title: () => _("The league"),
  isStale: () => !state.view.league,
  draw() {
    const { players, records, champions } = state.view.league;
    const player = ({ name, won, played }, at) =>
      line(name, `${at + 1}. ${name}`, _("{won} won of {played}", { won, played }));
    return [
      champions.length > 0 && h("p.lead", _("Tonight: {names}", { names: champions.join(", ") })),
      list(_("Players"), players.map(player)),
      list(
        _("Records"),
        records.map(({ label, shown, names }) => line(label, [label, h("small", names.join(", "))], shown)),
      ),
    ];
  },
});
