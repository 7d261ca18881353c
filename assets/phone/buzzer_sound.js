// @ts-check
// A team tries the buzzer sounds, and the last one that it tapped is its own.

import { button, fold, h, memo, titled } from "./dom.js";
import { request } from "./line.js";

const player = new Audio();

/** @param {string} sound */
function pick(sound) {
  player.src = `buzzers/${sound}.flac`;
  player.play().catch(() => {}); // the next tap cut it short, or the phone can't play it: the pick still counts
  request("buzzer", { sound });
}

const picker = memo((/** @type {string[]} */ sounds) => {
  const buttons = sounds.map((sound) => button("compact", titled(sound), () => pick(sound)));
  const hint = h("p.muted", {}, "Tap one to hear it. The TV plays it when you buzz first.");
  return { buttons, folded: fold("Your buzzer's sound", hint, h(".sounds", {}, buttons)) };
});

/** @param {{ sound: string, sounds: string[] }} buzzer */
export function buzzerSound({ sound, sounds }) {
  const { buttons, folded } = picker(sounds);
  for (const [place, each] of sounds.entries()) buttons[place].setAttribute("aria-pressed", `${each === sound}`);
  return folded;
}
