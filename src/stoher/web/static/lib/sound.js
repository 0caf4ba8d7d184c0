// Quiet sounds, made on the spot from a few tones.

import { recall } from "./memory.js";

/** @typedef {[start: number, pitch: number, length: number]} Tone In seconds and hertz. */

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  step: [[0, 420, 0.05]],
  place: [[0, 240, 0.09]],
  dice: [0, 0.07, 0.16, 0.27, 0.4].map(
    (start, index) => /** @type {Tone} */ ([start, 900 - 90 * index, 0.035]),
  ),
  gain: [
    [0, 784, 0.12],
    [0.09, 1047, 0.22],
  ],
  loss: [
    [0, 294, 0.18],
    [0.16, 208, 0.32],
  ],
  win: [523, 659, 784, 1047].map((pitch, index) => /** @type {Tone} */ ([0.13 * index, pitch, 0.4])),
};

/** @type {AudioContext | undefined} */
let audio;

function opened() {
  if (recall("sound", true)) audio ??= new AudioContext();
  return audio;
}

// Opening the speaker is slow, so it is not left to the first tap. But only a touch lets it sound.
setTimeout(opened);
for (const touch of ["pointerup", "keydown"])
  addEventListener(touch, () => audio?.state === "running" || opened()?.resume());

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (audio?.state !== "running" || document.hidden || !recall("sound", true)) return;
  for (const [start, pitch, length] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.07, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
