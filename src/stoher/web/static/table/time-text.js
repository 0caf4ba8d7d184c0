// What a clock shows.

/** Below this many seconds, it shows tenths. */
export const LITTLE_TIME = 10;

/** It rounds down, so it never shows time that is not there. @param {number} seconds */
export function clockText(seconds) {
  if (seconds < LITTLE_TIME) return (Math.floor(10 * Math.max(0, seconds)) / 10).toFixed(1);
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}
