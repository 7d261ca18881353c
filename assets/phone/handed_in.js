// @ts-check
// What a team has handed in: large while it waits, and small beside the answer.

import { colourOf, tile } from "./choices.js";
import { h, memo, sized } from "./dom.js";
import { sign } from "./signs.js";

const LONG_ANSWER = 30;

/** @param {string} answer */
const boxesOf = (answer) => answer.split("|").map((box) => box.trim() || "–");

/** @param {string} answer */
export const onOneLine = (answer) => boxesOf(answer).join(" · ");

/** @param {number} share */
const signFor = (share) =>
  share === 1 ? sign("tick", "Right:") : share === 0 ? sign("cross", "Wrong:") : sign("half", "Half marks:");

/** @type {(answer?: string, choice?: number, wager?: number, choices?: string[]) => HTMLElement | false} */
const lockedIn = memo((answer, choice, wager, choices = []) => {
  if (answer == null && wager == null) return false;
  const given = (/** @type {string} */ text) =>
    choice == null ? sized("strong", onOneLine(text), LONG_ANSWER) : tile(choices, choice);
  return h(
    `section.locked.${choice == null ? "" : colourOf(choices, choice)}`,
    { role: "status" },
    h("p.display", {}, sign("lock"), answer == null ? "Your wager" : "Locked in"),
    answer == null
      ? h("strong.display", {}, wager)
      : [given(answer), wager != null && h("p", {}, `You wagered ${wager}`)],
  );
});

/** @type {(answer?: string, shares?: number[], wager?: number) => HTMLElement | false} */
const youSaid = memo((answer, shares, wager) => {
  /** @type {(box: string, place: number) => HTMLElement} */
  const marked = (box, place) => h("strong", {}, shares?.[place] != null && signFor(shares[place]), box);
  return (
    (answer != null || wager != null) &&
    h(
      "p.said",
      {},
      answer != null && [h("span.caption", {}, "You said"), boxesOf(answer).map(marked)],
      wager != null && h("span.muted", {}, `You wagered ${wager}`),
    )
  );
});

/**
 * @param {{ answer?: string, choice?: number, wager?: number, verdict?: { boxes?: number[] } }} team
 * @param {{ answer: string, choices: string[] } | null} face which has its answer once the TV does
 * @param {boolean} isAnswering
 */
export function handedIn({ answer, choice, wager, verdict }, face, isAnswering) {
  const solution = face?.answer;
  if (!solution && !isAnswering) return lockedIn(answer, choice, wager, face?.choices);
  return youSaid(answer === solution ? undefined : answer, verdict?.boxes, wager);
}
