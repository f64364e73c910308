// A form's field for each kind of `ask`. `answer` is {value, then}, and is changed in place.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { state } from "./state.js";
import { _ } from "./words.js";

const MOST_BUTTONS = 8;
const TEXT_LETTERS = 120;

export function newAnswer(ask, value = ask.default) {
  return { value, then: followUps(ask, value).map((next) => newAnswer(next)) };
}

/** Bring an answer into line if the table's own has changed since the last call. Returns whether it has. */
export function follow(ask, answer) {
  const fresh = newAnswer(ask);
  const tables = spell(ask, fresh);
  const hasChanged = tables !== (answer.tables ?? tables);
  Object.assign(answer, hasChanged && fresh, { tables });
  return hasChanged;
}

/** The answer as one argument of a command, such as `A:1/3`. */
export function spell(ask, answer) {
  const rest = followUps(ask, answer.value).map((next, at) => spell(next, answer.then[at]));
  return [answer.value, ask.suffix, ...rest].join("");
}

const followUps = (ask, value) => ask.choices?.find((choice) => choice.value === value)?.then ?? [];

export function field(ask, answer) {
  const set = (value) => {
    // What both choices ask for keeps its answer.
    const kept = new Map(followUps(ask, answer.value).map(({ label }, at) => [label, answer.then[at]]));
    const then = followUps(ask, value).map((next) => kept.get(next.label) ?? newAnswer(next));
    Object.assign(answer, { value, then });
    state.redraw();
  };
  const draw = { choice: ask.is_many ? ticks : choices, number: stepper, text: textBox }[ask.kind];
  const more = followUps(ask, answer.value).map((next, at) => field(next, answer.then[at]));
  return h(
    "div.field",
    { key: ask.label },
    h("span.label", { "aria-hidden": true }, ask.label),
    draw(ask, answer.value, set),
    more.length > 0 && h("div.follow-ups", more),
  );
}

export function textBox({ label, hint, highest }, value, set) {
  const oninput = (event) => set(event.target.value);
  const props = { value, oninput, maxlength: TEXT_LETTERS, autocomplete: "off", placeholder: hint };
  if (highest > TEXT_LETTERS) return h("textarea", { "aria-label": label, rows: 5, ...props, maxlength: highest });
  return h("input", { type: "text", "aria-label": label, ...props });
}

export function choices(ask, value, set) {
  if (ask.choices.length > MOST_BUTTONS) {
    return h(
      "select",
      { "aria-label": ask.label, value, onchange: (event) => set(event.target.value) },
      ask.choices.map((choice) => h("option", { value: choice.value }, choice.label)),
    );
  }
  const button = (choice) =>
    h(
      "button.choice",
      {
        key: choice.value,
        type: "button",
        "aria-pressed": choice.value === value,
        onclick: () => set(choice.value),
      },
      h("span", choice.label),
    );
  return h("div.choices", { role: "group", "aria-label": ask.label }, ask.choices.map(button));
}

/** Several choices, joined by commas. The first stands alone. */
function ticks(ask, value, set) {
  const first = ask.choices[0].value;
  const ticked = value.split(",");
  const toggled = (one) => {
    const others = ticked.filter((other) => other !== one && other !== first);
    return one === first ? first : [...others, ...(ticked.includes(one) ? [] : [one])].join(",") || first;
  };
  const button = ({ value: one, label }) =>
    h(
      "button.choice",
      { key: one, type: "button", "aria-pressed": ticked.includes(one), onclick: () => set(toggled(one)) },
      h("span", label),
    );
  return h("div.choices", { role: "group", "aria-label": ask.label }, ask.choices.map(button));
}

/** The field of an option that `follows` another. It lets go of the choices that are no longer offered. */
export function followingField(ask, answer, followed) {
  const values = followed.value.split(",");
  const offered = ask.choices.filter(({ under }) => !under.length || under.some((one) => values.includes(one)));
  const kept = answer.value.split(",").filter((one) => offered.some(({ value }) => value === one));
  answer.value = kept.join(",") || offered[0].value;
  return offered.length > 1 && field({ ...ask, choices: offered }, answer);
}

function stepper(ask, value, set) {
  const move = (by) => () =>
    set(String(Math.min(ask.highest, Math.max(ask.lowest, (Number(value.replace(/\D/g, "")) || 0) + by))));
  const button = (name, label, by) =>
    h(
      "button.square",
      { key: name, type: "button", "aria-label": label, "data-repeats": true, onclick: move(by) },
      icon(name),
    );
  const oninput = (event) => set(event.target.value);
  return h(
    "div.stepper",
    button("minus", _("{what}: less", { what: ask.label }), -ask.step),
    h("input", {
      type: "text",
      inputmode: "numeric",
      maxlength: 11,
      "aria-label": ask.label,
      value,
      oninput,
    }),
    button("plus", _("{what}: more", { what: ask.label }), ask.step),
  );
}

export function form(onSubmit, label, ...fields) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return h("form", { onsubmit }, fields, h("button.primary", { disabled: state.isOffline }, label));
}
