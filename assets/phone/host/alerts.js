// @ts-check
// What a host has to hear of on any tab: a failing disk, the box's warnings, slow work, and phones that ask.

import { arrange, button, h, memo, memoEach } from "../dom.js";
import { request } from "../line.js";
import { tell } from "../notice.js";
import { download } from "./files.js";

/** @typedef {{ phone: string, name: string, code: string, stake: string }} Claim */
/** @typedef {{ kind: string, headline: string, advice: string }} Caution */
/** @typedef {{ doing: string, percent: number | null }} Work */

const panel = h("section.note.stack", { "aria-label": "Phones that ask" });

const rows = memoEach((/** @type {Claim} */ { phone, name, code, stake }) =>
  h(
    ".stack",
    { role: "group", "aria-label": name, "data-ticket": `${phone} ${code}` },
    h("p", {}, h("strong", {}, `A phone asks to play as ${name}`), h("small", {}, stake)),
    h("p", {}, "It shows the code ", h("strong.warning", {}, code)),
    h(
      ".grid",
      {},
      button("plain.compact", "No", () => request("agree", { phone, on: false })),
      button("compact.yes", "Yes, it's theirs", () => request("agree", { phone, on: true })),
    ),
  ),
);

const disk = memo((/** @type {string} */ trouble) => {
  if (!trouble) return false;
  const [what, ...cause] = trouble.split(". ");
  return h(
    "section.note.trouble.stack",
    { role: "alert" },
    h("p", {}, h("strong", {}, what), h("small", {}, cause.join(". "))),
    button("plain.compact", "Download what isn't saved", () => download("unsaved", {})),
  );
});

/** @type {Set<string>} The kinds of warning that the host has hidden. */
const heeded = new Set();

const cautions = memoEach((/** @type {Caution} */ { kind, headline, advice }) => {
  const words = h("p.grow", {}, h("strong", {}, headline), h("small", {}, advice));
  const note = h("section.note.line", { role: "status" }, words, button("plain.compact", "Hide", hide));
  function hide() {
    heeded.add(kind);
    note.remove();
  }
  return note;
});

/** @type {Set<string>} */
let before = new Set();

/**
 * The alerts are at the top of the page, which the host may have scrolled away from.
 * @type {(trouble: string, warnings: Caution[], claims: Claim[]) => void}
 */
function pointUp(trouble, warnings, claims) {
  const now = [
    ...(trouble ? [["trouble", "Something isn't being saved."]] : []),
    ...warnings.map(({ kind, headline }) => [kind, `${headline}.`]),
    ...claims.map(({ name }) => [`claim ${name}`, `A phone asks to play as ${name}.`]),
  ];
  const news = now.find(([key]) => !before.has(key))?.[1];
  before = new Set(now.map(([key]) => key));
  if (news && document.getElementById("main")?.scrollTop) tell(`${news} See the top of this page.`);
}

const working = memo(
  (/** @type {Work | null} */ work) =>
    work &&
    h(
      "section.note.work-note.stack",
      {},
      h("strong", {}, work.percent == null ? `${work.doing}…` : `${work.doing}: ${work.percent}%`),
      h("progress", { "aria-label": work.doing, max: 100, value: work.percent ?? undefined }),
    ),
);

/** @param {{ trouble: string, warnings: Caution[], claims: Claim[], work: Work | null }} state */
export function alerts({ trouble, warnings, claims, work }) {
  for (const kind of heeded) if (!warnings.some((each) => each.kind === kind)) heeded.delete(kind);
  const unheeded = warnings.filter(({ kind }) => !heeded.has(kind));
  pointUp(trouble, unheeded, claims);
  return [working(work), disk(trouble), cautions(unheeded), claims.length > 0 && arrange(panel, rows(claims))];
}
