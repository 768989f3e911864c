/** Quiet sounds, made on the spot: a brush of noise for a card, and soft notes for the rest. */

import { getPref } from "../prefs.js";

/** Each tune's notes, in hertz. */
const TUNES = {
  turn: [587],
  knock: [150, 140],
  won: [523, 659, 784, 1047],
  victory: [523, 659, 784, 1047, 784, 1047, 1319],
  lost: [392, 330],
  warning: [880, 880],
  chat: [740, 988],
  call: [784, 659, 784, 1047],
};
const NOTE_SECONDS = 0.12;
const VOLUME = 0.06;
const WAKE_MS = 500;

/** @type {AudioContext | undefined} */
let audio;

/** Where the browser refuses, this never settles. */
async function wake() {
  if (!getPref("sound", true)) return;
  audio ??= new AudioContext();
  await audio.resume();
}

// Browsers allow sound only after the player has touched the page.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake);

/** @param {AudioContext} context @param {number} start @param {number} seconds */
function fade(context, start, seconds) {
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
  level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  level.connect(context.destination);
  return level;
}

/** @param {AudioContext} context @param {number} start */
function brush(context, start) {
  const buffer = context.createBuffer(1, context.sampleRate / 5, context.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 4 - 2));
  const noise = new AudioBufferSourceNode(context, { buffer });
  const paper = new BiquadFilterNode(context, { type: "bandpass", frequency: 2400 });
  noise.connect(paper).connect(fade(context, start, buffer.duration));
  noise.start(start);
}

/** @param {"card" | "deal" | keyof typeof TUNES} name */
export function playSound(name) {
  if (audio?.state !== "running" || !getPref("sound", true)) return;
  const context = audio;
  if (name === "card" || name === "deal") {
    for (let i = 0; i < (name === "deal" ? 8 : 1); i++) brush(context, context.currentTime + i * 0.08);
    return;
  }
  TUNES[name].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    note.connect(fade(context, start, NOTE_SECONDS * 3));
    note.start(start);
    note.stop(start + NOTE_SECONDS * 3);
  });
}

/** For a page that may not have been touched. Some browsers count the click that opened it. @param {keyof typeof TUNES} name */
export async function playAlert(name) {
  await Promise.race([wake(), new Promise((giveUp) => setTimeout(giveUp, WAKE_MS))]);
  playSound(name);
}
