// @ts-check
// Chooses the page: join, play or host, or why the box has turned this one away.

import { showBanner } from "./banner.js";
import { afterTheBreath } from "./breath.js";
import { arrange, button, h, memo, seatClass } from "./dom.js";
import { guardTaps } from "./guard.js";
import { claiming, codePage, joinPage } from "./join.js";
import { connect, insist, state, turnedAway } from "./line.js";
import { tell } from "./notice.js";
import { playPage } from "./play.js";
import { loadModule } from "./start.js";
import { showVenue } from "./venue.js";

const [header, main, tabs] = ["header", "main", "tabs"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
/** @type {typeof import("./host/main.js") | undefined} */
let host; // most phones never load the host's modules
let hostIsWanted = false;
const loading = h("p.muted", {}, "Loading the host's page…");

const awayPage = memo((/** @type {import("./line.js").TurnedAway} */ { away, error }) => [
  h(
    "section.prompt",
    {},
    h("h1", {}, away === "tabs" ? "Open in another tab" : "No room just now"),
    h("p", {}, error),
    away === "full" &&
      h("p", {}, "This page gets in by itself when another closes. Until then, share a teammate's phone."),
  ),
  away === "tabs" ? button("primary", "Use this tab", insist) : button("quiet", "I'm the host", insist),
]);

async function loadHost() {
  hostIsWanted = true;
  host = await loadModule(() => import("./host/main.js"));
  render();
}

/** @param {Record<string, any>} state */
function page(state) {
  const { me } = state;
  if (me.host && !hostIsWanted) loadHost();
  if (me.host) return host ? host.hostPage(state, tabs, render) : loading;
  if (me.code) return codePage(me.code, me.claim);
  return me.name ? playPage(state) : joinPage(state.door, state.venue);
}

/** @type {number | false} */
let seatedIn = false;

/**
 * The page that follows a host's refusal or removal wouldn't say what happened.
 * @param {Record<string, any>} state
 */
function explainLosses({ me, game }) {
  const unseated = me.seat == null;
  const { wanted, had, cancelled } = claiming;
  if (wanted && !me.claim && !cancelled && me.name === had) tell(`This phone wasn't given the name “${wanted}”.`, true);
  if (seatedIn && seatedIn === game?.id && unseated && !game.over && !me.host)
    tell("The host has taken you out of this game.", true);
  Object.assign(claiming, { wanted: me.claim, had: me.name, cancelled: cancelled && Boolean(me.code) });
  seatedIn = !unseated && game?.id;
}

function render() {
  if (turnedAway) {
    header.hidden = tabs.hidden = true;
    arrange(main, awayPage(turnedAway));
    return;
  }
  const shown = afterTheBreath(state, render);
  const { me, venue } = shown;
  explainLosses(shown);
  document.body.className = `${seatClass(me.seat)} ${me.host ? "hosting" : ""}`;
  main.classList.toggle("early", Boolean(shown.prompt?.early));
  header.hidden = !me.name && !me.host;
  tabs.hidden = !me.host;
  showVenue(venue, Boolean(me.name) && !me.host);
  showBanner(shown);
  arrange(main, page(shown));
}

guardTaps();
connect(render);
