// A game needs no script. If it has a phone.js, that exports any of these:
//   art: {name: (view, block) => drawing}   for its Art blocks
//   emblem(view)          what stands beside the prompt while there is no clock
//   playerArt(player, view), colour(player, view)   more in a player's row, and that row's colour
//   score(number)         a score in its own words, such as money
//   claims(offer)         whether its art takes this offer, which then gets no button
//   isBig(offer, view)    whether this offer is the big round button
//   chosen(view)          the value to show as picked in an offer's choices
//   resume()              called when the link is back

import * as GAMES from "/static/games/all.js";

export const gameOf = (view) => GAMES[view.game.replace(/-/g, "_")] ?? {};
