// What dice sound like against the felt, the wooden rim, the leather cup and each other.

import { soundParts } from "../../lib/sound.js";

/** @satisfies {Record<string, import("../../lib/sound.js").Part[]>} */
const AGAINST = {
  table: [
    { pitch: 520, length: 0.05, noise: 2, loudness: 9 },
    { pitch: 2100, length: 0.02, noise: 3, loudness: 3 },
  ],
  wall: [
    { pitch: 1150, length: 0.055, noise: 6, loudness: 12 },
    { pitch: 290, length: 0.04, loudness: 0.6 },
  ],
  die: [
    { pitch: 3300, length: 0.03, noise: 7, loudness: 9 },
    { pitch: 5200, length: 0.018, noise: 5, loudness: 4 },
  ],
  cup: [
    { pitch: 380, length: 0.06, noise: 3, loudness: 10 },
    { start: 0.012, pitch: 2400, length: 0.025, noise: 6, loudness: 6 },
    { start: 0.04, pitch: 2900, length: 0.02, noise: 6, loudness: 3 },
  ],
};

/** No two knocks have quite the same pitch. @param {keyof typeof AGAINST} against @param {number} force Up to 1. */
export function clatter(against, force) {
  const tuning = 0.85 + 0.3 * Math.random();
  soundParts(
    AGAINST[against].map((part) => ({
      ...part,
      pitch: part.pitch * tuning,
      loudness: part.loudness * force,
    })),
  );
}
