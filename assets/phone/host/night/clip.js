// @ts-check
// Playing, pausing and replaying the clip on the TV. The clip itself never comes to a phone.

import { arrange, button, h } from "../../dom.js";
import { request } from "../../line.js";

/** @typedef {{ kind: "audio" | "video", state: keyof typeof STATES }} Clip */

const STATES = {
  preparing: "Getting ready",
  failed: "Can't be played",
  ready: "Ready",
  playing: "Playing",
  paused: "Paused",
  ended: "Finished",
};

let playing = false;
const [kind, now] = [h("small"), h("strong")];
const words = h("p.grow", { role: "status" }, kind, now);
const toggle = button("plain.compact", "", () => request("clip", { do: playing ? "pause" : "play" }));
const replay = button("plain.compact", "Replay", () => request("clip", { do: "replay" }));
const advice = h("small", {}, "Its file is missing or damaged. Void any question that needs it.");
const element = h(".line.clip", { role: "group", "aria-label": "The clip" });

/**
 * Its buttons stay where they are, so that a tap that was on its way lands on what it was meant for.
 * @param {Clip | null} clip
 */
export function clipControls(clip) {
  if (!clip) return false;
  playing = clip.state === "playing";
  kind.textContent = clip.kind === "video" ? "Video" : "Sound";
  now.textContent = STATES[clip.state];
  toggle.textContent = playing ? "Pause clip" : "Play clip";
  toggle.disabled = replay.disabled = clip.state === "preparing";
  element.classList.toggle("note", clip.state === "failed");
  return arrange(element, words, clip.state === "failed" ? advice : [toggle, replay]);
}
