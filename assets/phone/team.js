// @ts-check
// A team's page at a trivia night: the question, a way to answer, and how it went.

import { buzzerSound } from "./buzzer_sound.js";
import { Controls } from "./controls.js";
import { arrange, button, counted, figure, fold, h, memo, ordinal, vibrate } from "./dom.js";
import { handedIn } from "./handed_in.js";
import { hostLink } from "./join.js";
import { state as latest, request } from "./line.js";
import { sheetOf } from "./sheet.js";
import { standings } from "./standings.js";
import { phonesRole } from "./teammates.js";
import { verdictOf } from "./verdict.js";
import { cardsOf, floorOf, promptOf } from "./view.js";

/** @typedef {import("./standings.js").Line} Line */

const controls = new Controls("thumb.answering");
const naming = new Controls("naming");
const refused = h("p", {}, "The host asks your team for another name.");
const renaming = h(".note.stack");
const welcome = h("section.standing", {}, h("p.display", {}, "You're in!"), h("span", {}, "This is your colour"));
let couldAnswer = false;

/** @type {(...verbs: string[]) => import("./controls.js").Control[]} */
const offered = (...verbs) =>
  latest.controls.filter((/** @type {{ verb: string }} */ { verb }) => verbs.includes(verb));

const note = memo(({ name, waiting, paper, gone }, mayMove) => {
  const move = () => request("make", { ticket: offered("phone")[0].ticket });
  if (gone) return h("p.note", {}, "The host has your team down as having left. Ask them to bring you back.");
  if (mayMove)
    return h(".note.stack", {}, "Your team is playing on paper.", button("primary", "Play on this phone", move));
  if (paper) return h("p.note", {}, "Write this round on your sheet. You can move to this phone when it ends.");
  return waiting && h("p.note", {}, `The TV calls you “${name}” until the host approves your name.`);
});

const joker = memo((left, doubled, mayPlay) => {
  const play = () =>
    confirm("Play a joker on this round? You can't take it back.") &&
    request("make", { ticket: offered("joker")[0]?.ticket ?? "" });
  if (doubled) return h("p.said", {}, h("span.tag", {}, "Joker"), "This round counts double");
  const about = h("p.muted.small", {}, `It doubles your score for this round. You have ${counted(left, "joker")}.`);
  return mayPlay && h(".note.stack", {}, button("primary", "Play a joker", play), about);
});

const sidelined = memo(({ text, told }) => h("p.said", {}, h("span.tag", {}, text), told));

/**
 * Whom to catch, or to stay ahead of, among the teams that the TV lists.
 * @type {(scores: Line[] | null, seat: number, score: number) => string}
 */
function rivalry(scores, seat, score) {
  const others = scores?.filter((line) => line.seat !== seat) ?? [];
  if (others.length === 0) return "";
  const rival = others.filter((line) => line.score > score).pop() ?? others[0];
  const gap = rival.score - score;
  return `${gap === 0 ? "Level with" : gap > 0 ? `${figure(gap)} behind` : `${figure(-gap)} ahead of`} ${rival.name}`;
}

const standing = memo((place, of, over, rival) =>
  h(
    `section.standing.${over ? "final" : ""}`,
    {},
    h("", {}, h("p.caption", {}, over ? "You finished" : "You are"), h("p.display", {}, `${ordinal(place)} of ${of}`)),
    rival && h("span", {}, rival),
  ),
);

const extras = memo((code, isHost) =>
  h(
    ".stack",
    {},
    code &&
      fold(
        "Add a phone",
        h("p.muted", {}, "A teammate scans the TV's code, taps “My team is in already”, and types:"),
        h("p.code.team", {}, code),
      ),
    !isHost && hostLink(),
  ),
);

/** @param {Record<string, any>} state */
export function teamPage(state) {
  const { team, me, view, game, scores } = state;
  const aside = offered("phone", "propose", "joker", "fill");
  const moves = state.controls.filter((/** @type {any} */ control) => !aside.includes(control));
  const proposing = !game.paused && naming.show(offered("propose"));
  const asking = view.scene === "question";
  const shown = Boolean(view.face?.answer);
  // In a pause the controls are left as they are, so that a half-typed answer is still there after it.
  const buttons = !game.paused && controls.show(moves, [view.strap, view.face?.question]);
  if (couldAnswer && team.answer != null) vibrate(40); // which tells a teammate's phone, too
  couldAnswer = offered("submit").length > 0;

  const noted = (!asking || team.gone || team.paper) && !game.over;
  // A title calls on the whole room for jokers, and this team may have none.
  const [, topline, prompt] = promptOf(
    view.scene === "title" ? { ...state, prompt: { ...state.prompt, aside: "" } } : state,
  );
  const place =
    team.place > 0 && standing(team.place, team.of, game.over, game.over ? "" : rivalry(scores, me.seat, team.score));
  if (view.cards.length > 0)
    return [
      topline,
      (!team.follows || game.paused) && prompt,
      phonesRole(team, true),
      !game.paused && sheetOf(view.cards, team.sheet, offered("fill")[0]),
    ];
  const isJudged = Boolean(team.verdict) && shown;
  return [
    proposing ? !buttons && arrange(renaming, refused, proposing) : noted && note(team, offered("phone").length > 0),
    topline,
    verdictOf(state, Boolean(buttons) || (!shown && Boolean(team.answer))),
    isJudged && place,
    shown && me.status?.told && sidelined(me.status),
    prompt,
    (view.scene === "title" || (asking && !shown && !buttons)) &&
      joker(team.jokers ?? 0, team.doubled, offered("joker").length > 0),
    cardsOf(state),
    handedIn(team, view.face, Boolean(buttons)),
    buttons || [
      floorOf(state),
      !game.over && phonesRole(team, asking),
      view.scene === "lobby" && !proposing && !team.paper && !team.gone && welcome,
      (!asking || shown) && !isJudged && place,
      standings(scores, me.seat),
      !asking && !game.over && [buzzerSound(state.buzzer), extras(team.code, me.host)],
    ],
  ];
}
