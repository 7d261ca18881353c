// @ts-check
// Every team, and a page for each: rename it, correct its score, see why it has it.

import { Controls } from "../../controls.js";
import {
  arrange,
  button,
  counted,
  dot,
  field,
  figure,
  form,
  h,
  MAX_NAME,
  memo,
  memoEach,
  panel,
  scrollToTop,
} from "../../dom.js";
import { request, state } from "../../line.js";
import { read } from "../files.js";
import { point } from "../results.js";
import { howOftenAway } from "./absences.js";
import { approvals } from "./approvals.js";
import { make, offer, offers } from "./moves.js";
import { switchFor } from "./running.js";

/**
 * @typedef {{ seat: number, name: string, score: number, status?: string, handed_in?: boolean, asked?: string, paper?: boolean,
 *   gone?: boolean, refused?: boolean, sheet?: number }} Team `asked` is a name that awaits approval
 */

const FEWEST_TO_SEARCH = 8;
/** @type {Record<string, string>} */
const SWITCHES = {
  paper: "Move to paper",
  phone: "Move to its phone",
  leave: "It has left",
  return: "It is back",
  refuse: "Ask for another name",
  remove: "Delete the team",
};

const search = h("input", {
  type: "search",
  placeholder: "Find a team",
  "aria-label": "Find a team",
  oninput: () => redraw(),
});
const list = h(".list");
const forms = new Controls("menu");
let redraw = () => {};
/** @type {number | null} */
let chosen = null;

const newName = h("input", { required: true, maxLength: MAX_NAME, autocomplete: "off" });
const adding = form(
  async () => (await make(offers("add")[0], { text: newName.value })) && adding.reset(),
  h(".inline", {}, field("Add a paper team", newName), h("button.plain", {}, "Add")),
);
export const addTeam = () => offers("add").length > 0 && adding;

export const screening = switchFor("approval");

/** @param {number | null} seat */
function choose(seat) {
  chosen = seat;
  redraw();
  scrollToTop();
}

/** @type {(seat: number) => import("../people.js").Phone[]} */
const phonesOf = (seat) => state.roster.phones.filter((/** @type {{ seat: number }} */ phone) => phone.seat === seat);

/** @param {Team} team */
function whereabouts({ seat, paper, gone, refused }) {
  if (refused && !gone) return "Asked for another name";
  if (gone || paper) return gone ? "Has left" : "On paper";
  const phones = phonesOf(seat);
  return phones.some(({ connected }) => connected) ? "Connected" : phones.length > 0 ? "Phone away" : "No phone";
}

const rows = memoEach((/** @type {Team & { where: string, away: string }} */ team) => {
  const { seat, name, score, status, where, away } = team;
  const about = [where, status?.toLowerCase(), away].filter(Boolean).join(" · ");
  const words = h("span.grow", {}, name, h(`small.${/phone/i.test(where) ? "bad" : ""}`, {}, about));
  return button("row", [dot(seat), words, h("strong", {}, figure(score))], () => choose(seat));
});

const heading = memo((count) => h("h2", {}, counted(count, "team")));
const title = memo(({ seat, name, score }, where) =>
  h(".panel", {}, h(".line", {}, dot(seat), h("h2.grow", {}, name, h("small", {}, where)), h("h1", {}, figure(score)))),
);

const switches = memo((seat, name, /** @type {string[]} */ verbs, /** @type {string[]} */ phones) => {
  const remove = () => confirm(`Delete ${name}, with its answers and its points?`) && make(offer("remove", seat));
  const free = () => {
    if (!confirm("Remove its phones? They will no longer answer for it.")) return;
    for (const phone of phones) request("remove", { phone });
  };
  return h(
    ".grid",
    { "data-ticket": seat },
    verbs.map((verb) =>
      button("plain.compact", SWITCHES[verb], () => (verb === "remove" ? remove() : make(offer(verb, seat)))),
    ),
    phones.length > 0 &&
      button("plain.compact", phones.length > 1 ? `Remove ${phones.length} phones` : "Remove its phone", free),
  );
});

const reasons = memo((seat, ..._) => {
  const points = h("ol.rows");
  read("reasons", { seat }).then(
    (found) => found && arrange(points, found.length > 0 ? found.map(point) : h("li.muted", {}, "No points yet.")),
  );
  return panel("Its points, latest first", points);
});
const back = h(
  ".drive.stack",
  {},
  button("plain", "Back to the teams", () => choose(null)),
);

/** @param {Team} team */
function teamPage(team) {
  const { seat } = team;
  // While its name awaits approval, Refuse is beside the name.
  const verbs = Object.keys(SWITCHES).filter(
    (verb) => offer(verb, seat) && !(verb === "refuse" && offer("approve", seat)),
  );
  const mine = ["adjust", "rename"].flatMap((verb) => offer(verb, seat) ?? []);
  const phones = phonesOf(seat).map(({ id }) => id);
  return [
    title({ seat, name: team.name, score: team.score }, whereabouts(team)),
    approvals([team]),
    switches(seat, team.asked ?? team.name, verbs, phones),
    forms.show(mine, null, ({ group }) => group),
    reasons(seat, team.score, state.game.id),
    back,
  ];
}

/** @param {{ teams: Team[] }} state */
function show({ teams }) {
  const team = teams.find(({ seat }) => seat === chosen);
  if (team) return teamPage(team);
  const searching = teams.length >= FEWEST_TO_SEARCH;
  const wanted = searching ? search.value.trim().toLowerCase() : "";
  const found = teams.filter(({ name, asked }) => `${name} ${asked ?? ""}`.toLowerCase().includes(wanted));
  const listed = found.map((each) => ({
    ...each,
    where: whereabouts(each),
    away: howOftenAway(state.absences, each.seat),
  }));
  return [
    heading(teams.length),
    searching && search,
    !wanted && [approvals(teams), addTeam(), screening()],
    arrange(list, rows(listed)),
  ];
}

/** @param {() => void} render */
function open(render) {
  [redraw, chosen] = [render, null];
}

/** @type {import("../main.js").Tab} */
export default { name: "Teams", wanted: ({ teams }) => Boolean(teams), listed: ({ game }) => !game.over, open, show };
