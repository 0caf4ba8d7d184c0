// The cards of a day's two games, in the box and on the daily page. One tap on either leads to its table.

import { dayInWords, today } from "../lib/days.js";
import { all, byId, fill, icon, one, set } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { likeness, presentName } from "../lib/family.js";
import { household } from "../lib/household.js";
import { recall, remember } from "../lib/memory.js";
import { puzzlePicture } from "../lib/puzzle-picture.js";
import { NoAnswer, Refusal } from "../lib/refusals.js";
import { goToGame, startGame } from "../lib/tables.js";
import { call, whenReachable } from "../lib/transport.js";
import { counted, language, t } from "../lib/words.js";

const cards = all("[data-daily]", HTMLElement);
const puzzleCard = cards.find((card) => card.dataset.daily === "daily-puzzle");
let shownDay = "";

/** Whoever last played alone, as a game's own page remembers it. */
export function playerName() {
  return presentName(recall("last-alone", "")).trim();
}

/** @param {App.DailyResult[]} results @param {string} [name] */
export function ownResults(results, name = playerName()) {
  return results.filter((result) => likeness(result.name) === likeness(name));
}

/** A game that somebody else in the family has begun is left to them. @param {string} game @param {string} day */
export function begunGame(game, day) {
  const name = likeness(playerName());
  const begun = household().under_way.filter(
    (each) => each.game === game && each.day === day && !each.is_superseded,
  );
  const owner = (/** @type {App.UnfinishedGame} */ { players }) => likeness(players[0].person?.name ?? "");
  return begun.find((each) => owner(each) === name) ?? begun.find((each) => !name || !owner(each));
}

/** @param {string} game @param {string} day */
function start(game, day) {
  const setUp = { game, seats: ["human"], names: [playerName()], options: { date: day } };
  return startGame(setUp).catch(showTrouble);
}

/**
 * A game that is done does not lead to its table, which would show the answer to the next of the family.
 * @param {string} day
 * @param {App.DailyResult[]} results Of any days.
 * @param {() => void} [whenDone] What a tap does then. By default, it begins the game again.
 */
export function showCards(day, results, whenDone) {
  fill(byId("day"), day === today() ? t("Today, {day}", { day: dayInWords(day) }) : dayWithYear(day));
  for (const card of cards) {
    const game = card.dataset.daily ?? "";
    const result = ownResults(results).find((each) => each.game === game && each.day === day);
    const begun = begunGame(game, day);
    const done =
      result && (card === puzzleCard ? t("Solved") : counted("{n} point", "{n} points", result.score));
    set(card, { "data-state": begun ? "begun" : result ? "done" : "new" });
    fill(one(".state span", HTMLElement, card), begun ? t("Under way") : done);
    card.onclick = () => {
      if (begun) goToGame(begun.id).catch(showTrouble);
      else if (result && whenDone) whenDone();
      else start(game, day);
    };
  }
  if (day === shownDay || !puzzleCard) return;
  shownDay = day;
  findPuzzle(day);
}

/** @param {string} day */
function dayWithYear(day) {
  return dayInWords(day, { dateStyle: "full" });
}

/** Making a puzzle takes a while, so today's is remembered. @param {string} day */
async function findPuzzle(day) {
  const kept = recall(`daily-puzzle:${language}`, /** @type {App.DailyPuzzle | null} */ (null));
  if (kept?.date === day) return showPuzzle(kept);
  showPuzzle();
  // On the static site a call starts Python, whose download should not hold up the page's own.
  if (document.readyState !== "complete") await new Promise((go) => addEventListener("pageshow", go));
  try {
    const puzzle = await call("get_daily_puzzle", { date: day });
    if (day === today()) remember(`daily-puzzle:${language}`, puzzle);
    if (day === shownDay) showPuzzle(puzzle);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!(error instanceof NoAnswer)) return; // The card works without its picture.
    await whenReachable();
    if (day === shownDay) findPuzzle(day);
  }
}

/** @param {App.DailyPuzzle} [puzzle] */
function showPuzzle(puzzle) {
  fill(one(".picture", HTMLElement, puzzleCard), puzzle ? puzzlePicture(puzzle) : icon("match"));
  for (const task of all(".task", HTMLElement, puzzleCard)) fill(task, puzzle?.task);
  for (const level of all(".difficulty", HTMLElement, puzzleCard))
    level.hidden = level.dataset.difficulty !== String(puzzle?.difficulty);
}

/** @param {unknown} error */
export function showTrouble(error) {
  showError(byId("trouble"), error).scrollIntoView({ block: "center" });
}
