// @ts-check
// Driving a night. What moves the show on is always at the bottom, under the thumb.

import { Controls } from "../../controls.js";
import { arrange, button, counted, fold, h, memo } from "../../dom.js";
import { request } from "../../line.js";
import { deskOf } from "../desk.js";
import { editTheLobby } from "../editor/first_page.js";
import { download } from "../files.js";
import { papersOf } from "../printing.js";
import { volumes } from "../volumes.js";
import { leftThePage } from "./absences.js";
import { howQuestionsWent, pictureToPost } from "./afterwards.js";
import { approvals } from "./approvals.js";
import { clipControls } from "./clip.js";
import { league } from "./league.js";
import { marking } from "./marking.js";
import { paperScores } from "./paper.js";
import { canBeHosted, moreTime, showTools } from "./running.js";
import { addTeam, screening } from "./teams.js";

/**
 * @typedef {import("../../controls.js").Control} Control
 * @typedef {import("./teams.js").Team} Team
 */

const LAID_OUT_ELSEWHERE = [
  "undo",
  "join",
  "approve",
  "refuse",
  "accept",
  "half",
  "reject",
  "keep",
  "unkeep",
  "score",
  "buzz",
];
const MOST_NAMED = 12;

const moves = new Controls("host");
const spoken = new Controls("menu");
const guesses = new Controls("menu");
const strikes = new Controls("menu");
const recounts = new Controls("menu");
const recounting = h(
  "section.note.stack",
  {},
  h("p", {}, h("strong", {}, "Count these sheets again"), h("small", {}, "Leave out the void question.")),
  recounts.element,
);
const jokers = new Controls("menu");
const jumps = new Controls("menu");
const drive = h(".drive.stack");
const takingBack = h(".line.taking-back");
// It keeps Undo's place, or Undo would arrive under a thumb that is on the button above.
const nothingToUndo = h(".controls", {}, h("button.plain", { type: "button", disabled: true }, "Undo"));
const unlocking = button("alert", "Joining is locked. Open it", () => request("lock", { on: false }));
const resuming = button("primary", "Resume", () => request("pause", { on: false }));

const playingNote = memo((id) =>
  h(
    ".note.stack",
    {},
    "This phone plays for a team, so it isn't sent the answers.",
    button("plain", "Stop playing, and only host", () => request("remove", { phone: id })),
  ),
);

const awaited = memo(
  (names) =>
    names.length > 0 && names.length <= MOST_NAMED && h("p.muted.small", {}, `Nothing yet from ${names.join(", ")}`),
);
const lobby = memo((count) =>
  h(
    "p.muted.small",
    {},
    count < 2 ? "Teams scan the code on the TV. The night can start with two." : "Late teams can join at any time.",
  ),
);
const editing = memo((go) =>
  button("plain", "Edit the night", () => {
    go("Night");
    editTheLobby();
  }),
);
const namesWaiting = memo(
  (count, go) => count > 0 && button("alert", `${counted(count, "name")} to approve`, () => go("Teams")),
);
const collecting = memo((left, answers) =>
  h("section.prompt", {}, h("p.muted", {}, "Paper scores"), h("h1", {}, left), answers && h("p", {}, answers)),
);
const nothingToMark = h("p.panel.muted.if-wide", {}, "The teams' answers come here as they are handed in.");
const papers = memo((game) => fold("Print", papersOf(game)));
const questions = memo(howQuestionsWent);
const afterwards = memo((game, go) => [
  pictureToPost(game, "primary"),
  h(
    ".grid",
    {},
    button("plain.compact", "Download the results (CSV)", () => download("results", { game })),
    button("plain.compact", "League table", () => {
      league.open = true;
      go("Results");
    }),
  ),
]);

/** @type {(controls: Control[], ...verbs: string[]) => Control[]} */
const only = (controls, ...verbs) => controls.filter(({ verb }) => verbs.includes(verb));

/** @type {(state: Record<string, any>, teams: Team[], go: (tab: string) => void) => unknown[]} */
const lobbyWork = ({ roster, game, me }, teams, go) => [
  roster.locked && unlocking,
  approvals(teams),
  canBeHosted() && lobby(teams.filter(({ gone }) => !gone).length),
  addTeam(),
  screening(),
  canBeHosted() && me.seat == null && editing(go),
  canBeHosted() && papers(game.id),
];

/** @type {(state: Record<string, any>, teams: Team[], sheetsAreOut: boolean) => unknown[]} */
function markingWork(state, teams, sheetsAreOut) {
  const { host_controls: now, host_menu: menu, view, game } = state;
  const handingIn = teams.some((team) => team.handed_in) && (state.timer || !view.face);
  return [
    handingIn && awaited(teams.filter((team) => !team.status && !team.paper && !team.gone).map(({ name }) => name)),
    !game.over && !sheetsAreOut && leftThePage(state.absences),
    game.over && questions(game.id),
    jokers.show(only(menu, "joker"), null, (control) => control.group),
    spoken.show(only(now, "buzz"), null, (control) => control.group),
    guesses.show(only(menu, "submit").map((control) => ({ ...control, group: "" }))),
    !game.over && !sheetsAreOut && (marking(/** @type {any} */ (state)) || (state.me.seat == null && nothingToMark)),
    recounts.show(only(menu, "recount")) && recounting,
    strikes.show(only(menu, "strike"), null, (control) => control.group),
  ];
}

/**
 * @param {Record<string, any>} state
 * @param {Record<"undo" | "undoNote" | "pause", unknown>} steering
 * @param {(tab: string) => void} go
 */
export function showPage(state, { undo, undoNote, pause }, go) {
  const { host_menu: menu, view, prompt, game, me } = state;
  /** @type {Team[]} */
  const teams = state.teams;
  const onward = state.host_controls.filter((/** @type {Control} */ { verb }) => !LAID_OUT_ELSEWHERE.includes(verb));
  const unapproved = game.over ? 0 : teams.filter(({ asked, gone, refused }) => asked && !gone && !refused).length;
  const sheets = paperScores(state);
  const inLobby = view.scene === "lobby";
  return [
    me.seat != null && !game.over && playingNote(me.id),
    !inLobby && namesWaiting(unapproved, go),
    deskOf(state, {
      job: inLobby ? "teams" : "marking",
      work: inLobby ? lobbyWork(state, teams, go) : markingWork(state, teams, Boolean(sheets)),
      others: [
        volumes(state.volumes, state.voice, state.voice_problem),
        pause,
        showTools(),
        jumps.show(only(menu, "jump", "skip", "end"), null, (control) => control.group),
      ],
      instead: sheets && collecting(prompt.aside || prompt.headline, view.face?.question),
    }),
    arrange(
      drive,
      game.paused && resuming,
      game.over && afterwards(game.id, go),
      sheets,
      clipControls(state.clip),
      moves.show(onward, view.face?.question),
      (undo || !game.over) && arrange(takingBack, undo || nothingToUndo, undoNote, moreTime()),
    ),
  ];
}
