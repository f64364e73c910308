// Makes a browser at /board the TV. Phones never load this.

import { h } from "../dom.js";
import { stayAwake } from "../net/awake.js";
import { post } from "../net/door.js";
import { state, toast } from "../state.js";
import { _ } from "../words.js";
import { showPicture } from "./picture.js";
import { allowSounds, hear } from "./sounds.js";

let isTapped = false;
let isShowing = false;

addEventListener("click", ({ target }) => {
  isTapped = true;
  allowSounds();
  stayAwake();
  if (!target.closest(".let-in")) document.documentElement.requestFullscreen?.().catch(() => {});
  state.redraw();
});

export const board = {
  hear(message) {
    if (message.type === "sound") hear(message);
    if (message.type !== "view" || isShowing) return;
    isShowing = true;
    queueMicrotask(() => showPicture(document.querySelector("canvas.tv")));
  },

  draw(view) {
    // The field is null while the door is shut, and missing on a screen that has not been let in.
    const canAsk = view.join_code === undefined && !view.consent && (view.home || view.pairing || !isTapped);
    const ask = async () => toast((await post("/join/screen")).error);
    return [
      h("canvas.tv", { hidden: "", "aria-hidden": true }),
      h(
        "div.board-buttons",
        !isTapped && h("button", _("Sound and full screen")),
        canAsk && h("button.let-in", { onclick: ask }, _("Show the code here")),
      ),
    ];
  },
};
