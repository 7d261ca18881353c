// @ts-check
// A question, and its answer if this phone has been sent it.

import { choiceList, tile } from "./choices.js";
import { h, sized } from "./dom.js";

/**
 * @typedef {{ label: string, answer: string, accepted: string[] }} Part
 * @typedef {{ question: string, category: string, picture: string, choices: string[], answer: string,
 *   accepted: string[], parts: Part[], items: Part[], note: string, clip: "audio" | "video" | null,
 *   clues: string[], clues_to_come: number }} Face
 */

const LONG_QUESTION = 90;
const LONG_ANSWER = 22;
const RETRY_MS = [1000, 2000, 4000, 8000, 16000];

/**
 * A browser gives up on a picture that the Wi-Fi has dropped.
 * @param {string} src
 */
function pictureAt(src) {
  const waits = [...RETRY_MS];
  const image = h("img", { src, alt: "The question's picture" });
  const missing = h("p.muted", { hidden: true }, "The picture hasn't loaded");
  const show = (/** @type {boolean} */ loaded) => ([image.hidden, missing.hidden] = [!loaded, loaded]);
  image.onload = () => show(true);
  image.onerror = () => {
    show(false);
    if (waits.length > 0) setTimeout(() => image.isConnected && image.setAttribute("src", src), waits.shift());
  };
  return [image, missing];
}

/** @param {Face} face */
function solution({ answer, parts, items, choices }) {
  const part = (/** @type {Part} */ each) => h("p", {}, h("small", {}, each.label), h("strong", {}, each.answer));
  if (parts.length > 0) return h(".parts", {}, parts.map(part));
  if (items[0]?.label) return h(".parts", {}, items.map(part));
  return choices.includes(answer) ? tile(choices, choices.indexOf(answer)) : sized("strong", answer, LONG_ANSWER);
}

/**
 * @param {Face | null} face
 * @param {{ listed?: boolean, caption?: string }} how whether its choices are listed, and what heads its answer
 */
export function faceOf(face, { listed = true, caption = "Answer" } = {}) {
  if (!face) return false;
  const { category, question, picture, choices, answer, accepted, clip, clues } = face;
  const isOnTheTv = clip === "video" || (face.clues_to_come > 0 && clues.length === 0);
  return h(
    ".face",
    {},
    category && h("p.caption", {}, category),
    question && sized("p.question", question, LONG_QUESTION),
    picture && pictureAt(picture),
    (isOnTheTv || clip) && !answer && h("p.muted", {}, isOnTheTv ? "Watch the TV" : "Listen to the TV"),
    clues.length > 0 &&
      h(
        "ol.clues",
        {},
        clues.map((clue) => h("li", {}, clue)),
      ),
    listed && choices.length > 0 && choiceList(choices),
    answer &&
      h(
        ".answer",
        {},
        h("p.caption", {}, caption),
        solution(face),
        accepted.length > 0 && h("p", {}, `Also right: ${accepted.join(", ")}`),
      ),
    face.note && h("p.hosts-note", {}, h("b", {}, "Note "), face.note),
  );
}
