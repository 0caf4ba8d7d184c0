// Days by this device's own calendar. A day is written as 2027-01-31, so days compare as text does.

import { dateInWords } from "./words.js";

// A timer stands still while a phone sleeps, and the clock may be set, so none runs for long.
const LONGEST_WAIT = 60_000;

/** @param {Date} date */
export function dayOf(date) {
  const utc = new Date(date);
  utc.setUTCFullYear(date.getFullYear(), date.getMonth(), date.getDate());
  return utc.toISOString().slice(0, 10);
}

/** Its noon, which no change to summer time skips. @param {string} day */
export function dateOf(day) {
  return new Date(`${day}T12:00`);
}

export function today() {
  return dayOf(new Date());
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} [style] */
export function dayInWords(day, style = { weekday: "long", day: "numeric", month: "long" }) {
  return dateInWords(dateOf(day).getTime(), style);
}

/** @param {() => void} show */
export function onEachNewDay(show) {
  let [shown, timer] = [today(), 0];
  const look = () => {
    clearTimeout(timer);
    timer = setTimeout(look, Math.min(LONGEST_WAIT, new Date().setHours(24, 0, 0, 0) - Date.now()));
    if (shown === today()) return;
    shown = today();
    show();
  };
  document.addEventListener("visibilitychange", look);
  look();
}
