// For a file that does not say which column is which: the host sees each one's first cells, and taps.

import { h } from "../dom.js";
import { choices } from "../fields.js";
import { state } from "../state.js";
import { _ } from "../words.js";

/** `done` gets the options for reading the file again. */
export function columnPicker(rows, done) {
  const width = Math.max(...rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (_empty, at) => ({
    number: at + 1,
    cells: rows.map((row) => row[at]).filter(Boolean),
    role: "",
  })).filter(({ cells }) => cells.length);
  const having = (role) => columns.filter((column) => column.role === role);
  const numbers = (role) => having(role).map(({ number }) => number).join(",");

  function give(column, role) {
    if (role !== "option") having(role).forEach((other) => (other.role = ""));
    column.role = role;
    state.redraw();
  }

  function card(column) {
    const labels = { question: _("Question"), answer: _("Right answer"), option: _("A choice"), "": _("Leave out") };
    const ask = {
      label: _("Column {number}", column),
      choices: Object.entries(labels).map(([value, label]) => ({ value, label })),
    };
    return h(
      "section.card.column-card",
      { key: column.number },
      h("h2", ask.label),
      h("ul.list.samples", column.cells.map((cell) => h("li", h("span", cell)))),
      choices(ask, column.role, (role) => give(column, role)),
    );
  }

  const finish = () =>
    done({
      "question-column": numbers("question"),
      "answer-column": numbers("answer"),
      "option-columns": numbers("option"),
    });

  return {
    draw: () => [
      h("p", { role: "alert" }, _("Which column is which? The right answer may also be a choice's letter or number.")),
      columns.map(card),
      h("button.primary", { disabled: !(numbers("question") && numbers("answer")), onclick: finish }, _("Read it again")),
    ],
  };
}
