// A game's phone.js exports {heading(view), marks(view), draw(view, plays), draws?(offer, view), resume?()}.
// `resume` is called when the link is back. `draw` gives the two columns of a wide screen, and places
// `plays`: the buttons for the offers that `draws` does not claim.

import * as GAMES from "/static/games/all.js";
import { dial } from "./clock.js";
import { offered } from "./offers.js";
import { stage } from "./parts.js";

// Enough to play a game that has no page of its own.
const PLAIN = {
  heading: (view) => view.title,
  marks: () => ["wrong", "bank", "right"].filter(offered),
  draw: (view, plays) => ({ first: stage(view, view.clock && dial()), second: plays }),
};

export const gameOf = (view) => GAMES[view.game.replace(/-/g, "_")] ?? PLAIN;
