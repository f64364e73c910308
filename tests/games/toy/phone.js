import { h } from "/static/js/dom.js";

const scores = ({ board }) => board.players.map(({ name, score }) => h("p.toy-score", `${name}: ${score}`));

export default { art: { scores } };
