// @ts-check
// A question's choices, as tiles in the TV's colours and letters.

import { button, h, letter } from "./dom.js";

const MOST_LARGE = 4;
const LONGEST_PAIRED = 22; // letters, for two tiles to a row
const LONGEST_PAIRED_WORD = 11;
const RED = 0;
const GREEN = 3;
const TRUE = ["true", "yes", "vrai", "wahr", "richtig", "verdadero", "vero"];
const FALSE = ["false", "no", "faux", "falsch", "falso"];

/**
 * A choice's class. As on the TV, it goes by its letter, but False is always red and True green.
 * @type {(choices: string[], place: number) => string}
 */
export function colourOf(choices, place) {
  const words = choices.map((text) => text.toLowerCase().replace(/[.!]+$/, ""));
  const [yes, no] = [TRUE, FALSE].map((kind) => words.findIndex((word) => kind.includes(word)));
  if (yes < 0 || no < 0) return `choice-${place}`;
  const spare = [1, 2, 4, 5, 6, 7][place - Number(yes < place) - Number(no < place)];
  return `choice-${place === yes ? GREEN : place === no ? RED : spare}`;
}

/** @param {string} text */
const isShort = (text) =>
  text.length <= LONGEST_PAIRED && text.split(" ").every((word) => word.length <= LONGEST_PAIRED_WORD);

/** @param {string[]} choices */
const layout = (choices) =>
  `tiles.${choices.every(isShort) ? "pairs" : ""}.${choices.length > MOST_LARGE ? "many" : ""}`;

/** @type {(text: string, place: number) => HTMLElement[]} */
const lettered = (text, place) => [h("b", {}, letter(place)), h("span", {}, text)];

/** @type {(choices: string[], place: number, tag?: string) => HTMLElement} */
export const tile = (choices, place, tag = "p") =>
  h(`${tag}.tile.${colourOf(choices, place)}`, {}, lettered(choices[place], place));

/** @param {string[]} choices */
export const choiceList = (choices) =>
  h(
    `ol.${layout(choices)}`,
    {},
    choices.map((_, place) => tile(choices, place, "li")),
  );

/**
 * @param {{ blank: { prompt: string, choices: string[] } }} control
 * @param {(fields: { text: string }) => Promise<boolean>} make
 */
export function choiceButtons({ blank: { prompt, choices } }, make) {
  const buttons = choices.map((text, place) =>
    button(`tile.${colourOf(choices, place)}`, lettered(text, place), () => pick(place)),
  );
  const element = h(`.${layout(choices)}`, { role: "group", "aria-label": prompt }, buttons);

  /**
   * On a slow line the tile stands out at once. The first tap counts, so a second would only be refused.
   * @param {number} place
   */
  async function pick(place) {
    if (element.querySelector(".sending")) return;
    buttons[place].classList.add("sending");
    await make({ text: choices[place] });
    buttons[place].classList.remove("sending");
  }
  return element;
}

/**
 * For a choice that can be changed.
 * @type {(blank: { prompt: string, choices: string[] }, chosen: string, changed: (text: string) => void) => HTMLElement}
 */
export function choiceToggles({ prompt, choices }, chosen, changed) {
  /** @param {string} text */
  const show = (text) => {
    for (const [place, each] of buttons.entries()) each.setAttribute("aria-pressed", String(choices[place] === text));
  };
  const buttons = choices.map((text, place) =>
    button(`tile.${colourOf(choices, place)}`, lettered(text, place), () => {
      show(text);
      changed(text);
    }),
  );
  show(chosen);
  return h(`.${layout(choices)}.toggles`, { role: "group", "aria-label": prompt }, buttons);
}
