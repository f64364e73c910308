// Choosing a game, its players and its options.

import { h } from "../dom.js";
import { field, followingField, form, newAnswer, textBox } from "../fields.js";
import { icon } from "../icons.js";
import { joinTyped } from "../modes/joining.js";
import { give } from "../offers.js";
import { inkOn, rgb } from "../parts.js";
import { closePanels, state } from "../state.js";
import { _ } from "../words.js";

/** `pack` is a question pack to choose at once. */
export function setupPanel(pack) {
  let games = null;
  let game, names, followed, answers;
  let askedFor = null;
  joinTyped();

  // Asked again when somebody is renamed or added, so that beginning a match does not take that back.
  function askForGames() {
    const seated = () =>
      state.view.offers?.filter(({ group }) => group === "names").map(({ command }) => command);
    if (games && askedFor === JSON.stringify(seated())) return;
    askedFor = JSON.stringify(seated());
    state.link.send({ type: "games" });
  }

  /** Whoever has joined at home, or else the players of the match that is on. */
  function atTable() {
    const { home, game: id } = state.view;
    return home?.seats.length ? home.players : games.find((other) => other.id === id).players;
  }

  /** Take over what has changed at the table, and keep what has been changed here. */
  function follow() {
    const [before, now] = [followed, atTable()];
    if (JSON.stringify(before) === JSON.stringify(now)) return;
    followed = now;
    if (JSON.stringify(names.filter(Boolean)) === JSON.stringify(before)) names = [...now];
    else {
      const come = now.filter((name) => !before.includes(name) && !names.includes(name));
      const hasGone = (name) => before.includes(name) && !now.includes(name);
      names = names.flatMap((name) => (hasGone(name) ? come.splice(0, 1) : [name]));
      names = [...names.map((name) => name || (come.shift() ?? "")), ...come];
    }
    fillSeats();
  }

  function fillSeats() {
    while (names.length < game.seats[0]) names.push("");
  }

  function choose(chosen) {
    game = chosen;
    const answer = ([key, ask]) => [key, newAnswer(ask, key === "questions" && pack ? pack : ask.default)];
    answers = Object.fromEntries(Object.entries(game.options).map(answer));
    fillSeats();
  }

  const change = (work) => (value) => {
    work(value);
    state.redraw();
  };
  // The seat's own number, unless a named seat has it. Each seat keeps to its own run of numbers.
  function spareName(at) {
    const numbered = (number) => _("Player {number}", { number });
    let number = at + 1;
    while (names.some((name) => name.trim().toLowerCase() === numbered(number).toLowerCase())) {
      number += names.length;
    }
    return numbered(number);
  }
  const run = async (...command) => (await give(...command)) && closePanels();

  function begin() {
    const players = names.map((name, at) => `player=${name.trim() || spareName(at)}`);
    run(
      "setup",
      game.id,
      ...players,
      ...Object.entries(answers).map(([key, { value }]) => `${key}=${value}`),
    );
  }

  function gameButton(other) {
    const props = { type: "button", "aria-pressed": other === game, onclick: change(() => choose(other)) };
    return h("button.choice", { key: other.id, vars: colours(other), ...props }, h("span", other.title));
  }

  function seat(name, at) {
    const label = _("Seat {number}", { number: at + 1 });
    const tool = (shape, text, disabled, work) =>
      h(
        "button.square",
        { key: shape, type: "button", "aria-label": text, disabled, onclick: change(work) },
        icon(shape),
      );
    return h(
      "div.seat",
      { is: { extra: at >= game.seats[1] } },
      h("b", at + 1),
      textBox(
        { label, hint: spareName(at) },
        name,
        change((text) => (names[at] = text)),
      ),
      tool("up", _("Move up: {seat}", { seat: label }), at === 0, () =>
        names.splice(at - 1, 2, name, names[at - 1]),
      ),
      tool("wrong", _("Remove: {seat}", { seat: label }), names.length <= game.seats[0], () =>
        names.splice(at, 1),
      ),
    );
  }

  return {
    title: () => _("Set up a game"),
    resume: askForGames,
    hear(message) {
      if (message.type === "view") askForGames();
      if (message.type === "games") games = message.games;
      if (!games) return;
      if (game) {
        game = games.find((other) => other.id === game.id);
        return follow();
      }
      followed = atTable();
      names = [...followed];
      choose(games.find((other) => other.id === state.view.game));
    },
    draw() {
      if (!games) return null;
      const [fewest, most] = game.seats;
      const add = { type: "button", onclick: change(() => names.push("")) };
      const goBack = { type: "button", onclick: () => run("game", game.id) };
      return h(
        "div",
        { vars: colours(game) },
        form(
          begin,
          _("Begin a new match"),
          h("div.choices.games", { role: "group", "aria-label": _("Games") }, games.map(gameButton)),
          game.unfinished && h("button", goBack, _("Go on with the unfinished match")),
          h(
            "div.field",
            h("span.label", _("Players, clockwise ({fewest} to {most})", { fewest, most })),
            names.map(seat),
            names.length < most && h("button", add, icon("plus"), _("Add a player")),
          ),
          Object.entries(game.options).map(([key, ask]) =>
            ask.follows ? followingField(ask, answers[key], answers[ask.follows]) : field(ask, answers[key]),
          ),
        ),
      );
    },
  };
}

const colours = (game) => ({ accent: rgb(game.colour), "on-accent": inkOn(game.colour) });
