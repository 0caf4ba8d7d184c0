// What a clock shows, and how it is set.

import { t } from "../lib/words.js";

/** Below this many seconds, it shows tenths. */
export const LITTLE_TIME = 10;

/** It rounds down, so it never shows time that is not there. @param {number} seconds */
export function clockText(seconds) {
  if (seconds < LITTLE_TIME) return (Math.floor(10 * Math.max(0, seconds)) / 10).toFixed(1);
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

/** Such as "3 min + 2 s". Times that differ are given seat by seat. @param {App.TimeControl} control */
export function controlText({ seconds, increment, delay }) {
  const each = [seconds].flat().map((time) => (time % 60 ? `${time} s` : `${time / 60} min`));
  const times = new Set(each).size > 1 ? each.join(" / ") : each[0];
  return times + (increment ? ` + ${increment} s` : "") + (delay ? `, ${t("delay")} ${delay} s` : "");
}
