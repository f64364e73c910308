// Joining by the code on the TV, and asking the table for a seat that is taken or for the host's role.

import { h } from "../dom.js";
import { invitation } from "../modes/table.js";
import { kept, post } from "../net/door.js";
import { badge } from "../parts.js";
import { openPanel, state } from "../state.js";
import { _ } from "../words.js";
import { pairPanel } from "./pair.js";

const CODE_LETTERS = 4;
const NAME_LETTERS = 60;

/** The code that the QR code has brought. It leaves the address, so that a shared link does not carry it. */
export function takeScannedCode() {
  const [, code] = /^#([a-z]{4})$/i.exec(location.hash) ?? [];
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  kept("code", code);
  kept("joining", "yes");
}

export const isJoined = ({ you, guest }) => Boolean(you?.name || guest?.is_waiting);

const role = () => JSON.stringify([state.view.you, state.view.guest?.is_waiting].map((part) => part || null));

export function joinPanel() {
  const wasHost = Boolean(state.view.you?.host);
  const form = { code: kept("code"), name: kept("name") || state.view.guest?.name || "" };
  let known = null; // the names that have played before, once the code is known to be right
  let news = {}; // {error, takenName, isAsking, isBusy}

  const code = () => state.view.join_code ?? form.code;
  const show = (next) => {
    news = next;
    state.redraw();
  };

  async function checkCode() {
    if (code().length !== CODE_LETTERS) return;
    const { names = null, error } = await post("/join/names", { code: code() });
    known = names;
    if (error) kept("code", "");
    show({ ...news, error });
  }

  async function send(path, name = form.name) {
    if (news.isBusy) return;
    show({ isBusy: true });
    const { error, status } = await post(path, { code: code(), name });
    show({ error, takenName: status === 409 && name, isAsking: !error && path !== "/join" });
  }

  function box(field, label, props, then) {
    const oninput = ({ target }) => {
      form[field] = target.value;
      kept(field, target.value);
      show({});
      then?.();
    };
    const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
    const input = h("input", { type: "text", value: form[field], oninput, ...plain, ...props });
    return h("label.field", { key: field }, h("span.label", label), input);
  }

  function fields() {
    const onsubmit = (event) => {
      event.preventDefault();
      send("/join");
    };
    const codeProps = { maxlength: CODE_LETTERS, autocapitalize: "characters", is: { code: true } };
    const needsCode = !state.view.join_code && !(known && form.code === scanned);
    return h(
      "form",
      { onsubmit },
      needsCode && box("code", _("The code on the TV"), codeProps, checkCode),
      box("name", _("Your name"), { maxlength: NAME_LETTERS, enterkeyhint: "go" }),
      news.error && h("p.warning", { role: "alert" }, news.error),
      h("button.primary", { disabled: state.isOffline }, _("Join")),
    );
  }

  const scanned = form.code;
  const button = (label, onclick) => h("button", { key: label, onclick }, label);
  const regular = (name) => h("button.choice", { key: name, onclick: () => send("/join", name) }, h("span", name));
  kept("joining", "yes");
  return {
    title: () => _("Join the game"),
    resume: checkCode,
    close: () => kept("joining", ""),
    isStale: () => isJoined(state.view) || Boolean(state.view.you?.host) !== wasHost,
    hear({ type, state: stage }) {
      if (type === "request" && stage === "over") news = { error: _("The table has not said yes") };
    },
    draw() {
      if (news.isAsking) return asking();
      const { takenName } = news;
      return [
        fields(),
        takenName && button(_("That is me: ask for my seat back"), () => send("/join/seat", takenName)),
        known?.length > 0 && h("section", h("h2", _("Played before?")), h("div.choices", known.map(regular))),
        !wasHost && button(_("Ask to be the host"), () => send("/join/host")),
        !(state.view.has_screen || known) && button(_("No screen? Pair by colours"), () => openPanel(pairPanel())),
      ];
    },
  };
}

const asking = () =>
  h(
    "section.pairing",
    badge("link"),
    h("p.lead", { role: "status" }, _("The table is being asked")),
    h("p", _("Somebody there presses the timer to say yes, or the host taps Yes.")),
  );

/** For a phone that has joined. */
export function hostRequestPanel() {
  const roleBefore = role();
  let error = null;
  return {
    title: () => _("Ask to be the host"),
    async resume() {
      ({ error } = await post("/join/host", { code: "", name: "" }));
      state.redraw();
    },
    isStale: () => role() !== roleBefore,
    hear({ type, state: stage }) {
      if (type === "request" && stage === "over") error = _("The table has not said yes");
    },
    draw: () => (error ? h("p.warning", { role: "alert" }, error) : asking()),
  };
}

export const invitationPanel = () => ({
  title: () => _("Invite guests"),
  isStale: () => !state.view.join_code,
  draw: () => h("section.overlay", invitation(state.view)),
});
