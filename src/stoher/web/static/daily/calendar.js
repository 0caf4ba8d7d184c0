// A month of days, each with what was played on it. The week starts on Monday, as the puzzles' difficulty does.

import { dateOf, dayInWords, dayOf, today } from "../lib/days.js";
import { button, byId, fill, html, icon, range, set } from "../lib/dom.js";
import { household } from "../lib/household.js";
import { t } from "../lib/words.js";

// Every month gets as many, so that the page keeps its height.
const WEEKS = 6;
const GAMES = [
  { isPuzzle: true, sign: "match", done: t("puzzle solved"), begun: t("puzzle begun") },
  { isPuzzle: false, sign: "die", done: t("Yacht played"), begun: t("Yacht begun") },
];

/** The first day of the month that is so many after this day's. @param {string} day @param {number} months */
export function monthOf(day, months = 0) {
  const date = dateOf(day);
  date.setMonth(date.getMonth() + months, 1);
  return dayOf(date);
}

/**
 * @param {string} month Its first day.
 * @param {string} chosen
 * @param {App.DailyResult[]} results
 * @param {(day: string) => void} choose
 */
export function showCalendar(month, chosen, results, choose) {
  const first = dateOf(month);
  const before = (first.getDay() + 6) % 7;
  const days = range(7 * WEEKS).map((place) => dayOf(new Date(new Date(first).setDate(1 - before + place))));
  const week = (/** @type {number} */ index) => days.slice(7 * index, 7 * index + 7);
  const cell = (/** @type {string} */ day) =>
    html("td", {}, monthOf(day) === month && leaf(day, day === chosen, results, choose));
  fill(byId("month"), dayInWords(month, { month: "long", year: "numeric" }));
  set(byId("later"), { "aria-disabled": month >= monthOf(today()) });
  fill(byId("weekdays"), ...week(0).map((day) => html("th", {}, dayInWords(day, { weekday: "short" }))));
  fill(byId("weeks"), ...range(WEEKS).map((index) => html("tr", {}, ...week(index).map(cell))));
}

/** @param {string} day @param {boolean} isChosen @param {App.DailyResult[]} results @param {(day: string) => void} choose */
function leaf(day, isChosen, results, choose) {
  const number = dateOf(day).getDate();
  if (day > today()) return html("span", { class: "to-come" }, number);
  const played = GAMES.flatMap((game) => {
    const isIt = (/** @type {{game: string, day: string | null}} */ each) =>
      each.day === day && (each.game === "daily-puzzle") === game.isPuzzle;
    if (results.some(isIt)) return [{ state: "done", sign: game.sign, said: game.done }];
    return household().under_way.some(isIt) ? [{ state: "begun", sign: game.sign, said: game.begun }] : [];
  });
  return button(
    {
      "data-key": day,
      "aria-label": [dayInWords(day), ...played.map(({ said }) => said)].join(", "),
      "aria-pressed": isChosen,
      "aria-current": day === today() ? "date" : null,
    },
    () => choose(day),
    number,
    html(
      "span",
      { class: "signs" },
      ...played.map(({ state, sign }) => html("i", { class: state }, icon(sign))),
    ),
  );
}
