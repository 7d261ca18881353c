// @ts-check
// “Change my name”. The phone keeps its name until the box has taken the new one.

import { arrange, button, field, form, h, MAX_NAME } from "./dom.js";
import { teammate } from "./join.js";
import { request, state } from "./line.js";

const thumb = h(".thumb");
let oldName = ""; // while a new one is being typed
/** @type {unknown} */
let usual;

const name = h("input", { required: true, maxLength: MAX_NAME, autocomplete: "nickname", enterKeyHint: "go" });
const submit = async () => (name.value === oldName || (await request("join", { name: name.value }))) && stopRenaming();
const asking = form(submit, field("Your new name", name), h("button.primary", {}, "Change it"));
const keeping = button("quiet", "Keep my name", stopRenaming);

function show() {
  if (oldName !== state.me.name) oldName = "";
  const mayShare = state.venue && state.game && !state.game.over;
  return arrange(thumb, oldName ? [asking, mayShare && teammate, keeping] : usual);
}

export function startRenaming() {
  oldName = name.value = state.me.name;
  show();
  name.focus();
  name.select();
}

export function stopRenaming() {
  oldName = "";
  show();
}

/** @param {unknown} buttons what is at the foot of the page otherwise */
export function orANewName(buttons) {
  usual = buttons;
  return show();
}
