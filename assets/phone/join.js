// @ts-check
// Giving a name, and asking to be host.

import { arrange, button, dot, field, fold, form, h, MAX_NAME, memo, panel } from "./dom.js";
import { request, state } from "./line.js";

/** @typedef {{ name: string, seat: number }} Seat */

const MOST_SUGGESTED = 4;
/** @param {string} name */
const join = (name) => request("join", { name });

const brand = h(
  ".brand",
  {},
  h(
    ".lamps",
    {},
    ["ANSWER", "PASS", "CORRECT", "WRONG"].map((colour) => h(`span.dot.${colour}`)),
  ),
  h("h1", {}, "BUZZDECK"),
);

/** @type {(label: string, verb: string) => import("./dom.js").Made} */
export function nameForm(label, verb) {
  const name = h("input", { required: true, maxLength: MAX_NAME, autocomplete: "nickname", enterKeyHint: "go" });
  return form(() => join(name.value), field(label, name), h("button.primary", {}, verb));
}

export const hostLink = () => button("quiet", "I'm the host", () => request("pair"));

const freeSeats = memo(
  (/** @type {Seat[]} */ free) =>
    free.length > 0 &&
    panel(
      "Is one of these you?",
      h(
        ".grid",
        {},
        free.map(({ name, seat }) => button("plain", [dot(seat), name], () => join(name))),
      ),
    ),
);
// One form for a player and a team, so that a name being typed is still there when a night opens.
const named = nameForm("Your name", "Join");
const locked = panel("Joining is locked", h("p.muted", {}, "Ask the host to open it."));
const asHost = hostLink();
const thumb = h(".thumb");

const venueBrand = memo(({ name, night, logo }) =>
  h(
    ".brand.venue",
    {},
    logo && h("img", { src: logo, alt: "" }),
    h("h1", {}, name || night),
    name && h("p.tag", {}, night),
  ),
);

// At a night there may be dozens of names to offer, so typing narrows them.
const suggestions = h(".stack");
const suggested = memo(
  (/** @type {string[]} */ names, more) =>
    names.length > 0 && [
      h("p.caption", {}, more ? "Been before? Type to find your team" : "Is one of these you?"),
      h(
        ".grid",
        {},
        names.map((name) => button("plain.compact", name, () => join(name))),
      ),
    ],
);

function suggest() {
  const typed = named.elements[0].value.trim().toLowerCase();
  const known = [...state.door.free.map((/** @type {Seat} */ { name }) => name), ...(state.door.regulars ?? [])];
  const names = known.filter((name) => name.toLowerCase().includes(typed));
  return arrange(suggestions, suggested(names.slice(0, MOST_SUGGESTED), names.length > MOST_SUGGESTED));
}
named.oninput = suggest;

const code = h("input", { required: true, maxLength: 12, autocomplete: "off", autocapitalize: "characters" });
export const teammate = fold(
  "My team is in already",
  form(
    () => request("share", { code: code.value }),
    field("The code on your teammate's phone", code),
    h("button.plain", {}, "Join them"),
  ),
);

/** @type {(door: { free: Seat[], regulars?: string[], locked: boolean }, venue: object | null) => unknown} */
export function joinPage(door, venue) {
  /** @type {Text} */ (named.querySelector("span")?.firstChild).data = door.regulars ? "Your team's name" : "Your name";
  const ways = door.regulars ? [suggest(), named, teammate] : [freeSeats(door.free), named];
  return [venue ? venueBrand(venue) : brand, arrange(thumb, door.locked ? locked : ways, asHost)];
}

/** @param {string} code */
const toBeHost = (code) => [
  h("h1", {}, "Confirm this code on the box"),
  h("p.code", {}, code),
  h("p.muted", {}, "When the TV asks about this code, press CORRECT on the box."),
  h("p.muted", {}, "If it doesn't ask, open the box's menu, and choose “A phone asks to be host”."),
];

/** @type {(code: string, name: string) => unknown} */
const toPlayAs = (code, name) => [
  h("h1", {}, `Are you ${name}?`),
  h("p.muted", {}, "That name has a seat or a score, so someone has to agree. Show the host this code."),
  h("p.code", {}, code),
  h("p.muted", {}, "No host? Open the box's menu: your request is at the top."),
];

/** The name that this phone is asking for, and the one that it has meanwhile. */
export const claiming = { wanted: "", had: "", cancelled: false };

function cancel() {
  claiming.cancelled = true;
  request("pair", { on: false });
}

export const codePage = memo((code, claim) => [
  h("section.prompt", {}, claim ? toPlayAs(code, claim) : toBeHost(code)),
  h(".thumb", {}, button("plain", "Cancel", cancel)),
]);
