// Quiet sounds, made on the spot from tones and filtered noise.

import { recall } from "./memory.js";

/**
 * One part of a sound. It swells for `rise` seconds, and has died away after `length`.
 * @typedef {object} Part
 * @property {number} pitch In hertz: of the tone, or of the middle of the noise.
 * @property {number} length
 * @property {number} [start]
 * @property {number} [rise]
 * @property {number} [to] The pitch that it glides to.
 * @property {number} [loudness] A plain tone's is 1.
 * @property {number} [noise] Makes it noise: about 1 is a hiss, and about 10 rings like wood.
 */

const PLAIN_GAIN = 0.07;
const SILENCE = 0.001;

/** @satisfies {Record<string, Part[]>} */
const SOUNDS = {
  step: [{ pitch: 420, length: 0.05 }],
  place: [{ pitch: 240, length: 0.09 }],
  dice: [0, 0.06, 0.15, 0.21, 0.33].map((start, index) => ({
    start,
    pitch: index % 2 ? 2900 : 1300,
    length: 0.04,
    noise: 4,
    loudness: 7 - index,
  })),
  gain: [
    { pitch: 784, length: 0.12 },
    { start: 0.09, pitch: 1047, length: 0.22 },
  ],
  loss: [
    { pitch: 294, length: 0.18 },
    { start: 0.16, pitch: 208, length: 0.32 },
  ],
  win: [523, 659, 784, 1047].map((pitch, index) => ({ start: 0.13 * index, pitch, length: 0.4 })),
  splash: [
    { pitch: 180, to: 520, length: 0.11 },
    { start: 0.03, pitch: 2600, to: 800, rise: 0.03, length: 0.55, noise: 0.8, loudness: 2 },
  ],
  pop: [{ pitch: 360, to: 980, length: 0.07, loudness: 1.3 }],
  knock: [
    { pitch: 1000, length: 0.06, noise: 6, loudness: 12 },
    { pitch: 330, to: 240, length: 0.06 },
  ],
  thud: [
    { pitch: 150, to: 60, length: 0.18, loudness: 2 },
    { pitch: 320, length: 0.09, noise: 1, loudness: 5 },
  ],
  whoosh: [{ pitch: 350, to: 1900, rise: 0.16, length: 0.4, noise: 1.5, loudness: 2.5 }],
  cheer: [
    { pitch: 650, to: 900, rise: 0.25, length: 1.6, noise: 2.5, loudness: 3 },
    { pitch: 1500, to: 2100, rise: 0.35, length: 1.4, noise: 3, loudness: 1.6 },
  ],
  bell: [1, 2.76, 5.4].map((overtone) => ({
    pitch: 880 * overtone,
    length: 1.3 / overtone,
    loudness: 1 / overtone,
  })),
  coins: [3100, 4200, 3500, 4700, 3900].map((pitch, index) => ({
    start: 0.055 * index,
    pitch,
    length: 0.13,
    loudness: 0.35,
  })),
  whistle: [2350, 2385].map((pitch) => ({ pitch, rise: 0.04, length: 0.55, loudness: 0.4 })),
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

function opened() {
  if (recall("sound", true)) audio ??= new AudioContext();
  return audio;
}

// Opening the speaker is slow, so it is not left to the first tap. But only a touch lets it sound.
setTimeout(opened);
for (const touch of ["pointerup", "keydown"])
  addEventListener(touch, () => audio?.state === "running" || opened()?.resume());

/** Half a second of white noise. @param {AudioContext} speaker */
function newHiss({ sampleRate }) {
  const buffer = new AudioBuffer({ length: sampleRate / 2, sampleRate });
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
  return buffer;
}

/** What makes a part's sound, the node that it comes out of, and its pitch. @param {AudioContext} speaker @param {Part} part */
function voice(speaker, { noise }) {
  if (!noise) {
    const source = new OscillatorNode(speaker, { type: "triangle" });
    return { source, output: source, frequency: source.frequency };
  }
  hiss ??= newHiss(speaker);
  const source = new AudioBufferSourceNode(speaker, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(speaker, { type: "bandpass", Q: noise });
  return { source, output: source.connect(filter), frequency: filter.frequency };
}

/** @param {Part[]} parts */
export function soundParts(parts) {
  if (audio?.state !== "running" || document.hidden || !recall("sound", true)) return;
  for (const part of parts) {
    const { start = 0, rise = 0, length, pitch, to = pitch, loudness = 1 } = part;
    const [at, end] = [audio.currentTime + start, audio.currentTime + start + length];
    const { source, output, frequency } = voice(audio, part);
    frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(to, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(PLAIN_GAIN * loudness, at + rise + 0.001)
      .exponentialRampToValueAtTime(SILENCE, end);
    output.connect(volume).connect(audio.destination);
    source.start(at);
    source.stop(end);
  }
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  soundParts(SOUNDS[name]);
}
