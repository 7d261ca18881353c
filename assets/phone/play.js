// @ts-check
// A player's page: what is happening, and only what they can do now.

import { Controls } from "./controls.js";
import { button, h, memo, vibrate } from "./dom.js";
import { hostLink } from "./join.js";
import { request } from "./line.js";
import { orANewName, startRenaming, stopRenaming } from "./renaming.js";
import { standings } from "./standings.js";
import { teamPage } from "./team.js";
import { verdictOf } from "./verdict.js";
import { cardsOf, floorOf, promptOf } from "./view.js";

/** @typedef {import("./controls.js").Control} Control */

const controls = new Controls("thumb");
let hadMoves = false;
let hadTheFloor = false;

const waiting = memo((name, hasSeat) =>
  h(
    "section.prompt",
    {},
    h("h1", {}, hasSeat ? "Your game is waiting" : `You're in, ${name}`),
    h(
      "p.muted",
      {},
      hasSeat
        ? "Your seat and score are kept. It goes on when someone chooses Resume."
        : "Watch the TV. Your buttons appear here when the game is on.",
    ),
  ),
);
const watching = memo((why) => why && h("p.note", {}, h("strong", {}, "You're only watching. "), why));

const giveUp = () =>
  confirm("Give up your seat in the waiting game, and take another name?") && request("leave", { seat: true });
const offers = memo((me, playing, isNight) => [
  me.may_sit &&
    button("primary", isNight ? `Play tonight as ${me.name}` : "Join this game", () =>
      request("join", { name: me.name }),
    ),
  h(
    ".inline",
    {},
    me.waiting
      ? button("quiet", "Give up my seat", giveUp)
      : !playing && button("quiet", "Change my name", startRenaming),
    !me.host && hostLink(),
  ),
]);
/** @type {(me: object, playing: boolean, isNight: boolean) => unknown} */
const extras = (me, playing, isNight) => orANewName(offers(me, playing, isNight));

/**
 * The motor says that there is something to do, or that this phone has won the race.
 * @param {Record<string, any>} state
 */
function nudge({ controls, prompt, me }) {
  const hasMoves = controls?.length > 0 && !prompt.early;
  const hasTheFloor = me.seat != null && prompt?.takeover === me.seat;
  if ((hasMoves && !hadMoves) || (hasTheFloor && !hadTheFloor)) vibrate([80, 60, 80]);
  [hadMoves, hadTheFloor] = [hasMoves, hasTheFloor];
}

/** @param {Record<string, any>} state */
export function playPage(state) {
  const { me, game, view } = state;
  nudge(state); // first, so that a verdict's buzz takes its place
  if (me.waiting || (game && me.seat != null && !game.over)) stopRenaming();
  if (!game) return [waiting(me.name, me.waiting), extras(me, false, false)];
  if (state.team) return [teamPage(state), game.over && extras(me, false, true)];
  /** @type {Control[]} */
  const mine = state.controls ?? [];
  const notesAlone = mine.every((control) => control.menu);
  const heading = (/** @type {Control} */ control) => control.menu && !notesAlone && control.group;
  // In a pause the controls are left as they are, so that what was being typed is still there after it.
  const moves = !game.paused && controls.show(mine, view.face?.question, heading);
  return [
    !game.over && watching(me.watching),
    verdictOf(state, true),
    promptOf(state),
    cardsOf(state),
    moves ||
      floorOf(state) || [
        standings(state.scores, me.seat),
        extras(me, me.seat != null && !game.over, Boolean(state.venue)),
      ],
  ];
}
