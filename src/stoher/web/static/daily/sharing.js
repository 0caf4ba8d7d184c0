// A line about a day's games, to send to somebody. It holds no move and no die, so it spoils nothing.

import { dayInWords, today } from "../lib/days.js";
import { byId, fill, one } from "../lib/dom.js";
import { linkTo } from "../lib/navigation.js";
import { counted, t } from "../lib/words.js";

/** @typedef {Pick<App.DailyResult, "game" | "score" | "marks">} Result */

/** @param {string} day @param {Result[]} results That day's. @param {number} streak */
export function lineAbout(day, results, streak) {
  const parts = [listed(results)];
  if (day === today() && streak > 1) parts.push(counted("{n} day in a row", "{n} days in a row", streak));
  const date = dayInWords(day, { dateStyle: "long" });
  return t("A hundred games, {date}: {results}", { date, results: parts.join(" · ") });
}

/** @param {Result[]} results */
export function listed(results) {
  return results
    .toSorted((one, other) => one.game.localeCompare(other.game))
    .map(inWords)
    .join(" · ");
}

/** @param {Result} result */
function inWords({ game, score, marks }) {
  const done =
    game === "daily-puzzle"
      ? t("puzzle solved")
      : counted("{n} point at Yacht", "{n} points at Yacht", score);
  if (marks.includes("second-try")) return t("{result}, at a second try", { result: done });
  // Taking a match back is part of solving a puzzle.
  const isHelped = marks.includes("hints") || (game !== "daily-puzzle" && marks.includes("undo"));
  return isHelped ? t("{result}, with help", { result: done }) : done;
}

/**
 * By the best way that the browser has. Over plain HTTP it has neither a share sheet nor a clipboard.
 * @param {string} line
 * @param {string} day
 * @param {HTMLElement} label It says when the line has been copied.
 */
export async function share(line, day, label) {
  const link = new URL(linkTo(`/daily?day=${day}`), document.baseURI);
  // An address at home would be of no use to anybody else.
  const text = link.protocol === "https:" ? `${line}\n${link}` : line;
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // The sheet was dismissed.
  }
  try {
    await navigator.clipboard.writeText(text);
    fill(label, t("Copied"));
  } catch {
    showForCopying(text);
  }
}

/** @param {string} text */
function showForCopying(text) {
  const line = fill(byId("line-to-copy"), text);
  const select = () => getSelection()?.selectAllChildren(line);
  const copy = fill(byId("copy-the-line"), t("Copy"));
  copy.onclick = () => {
    select();
    fill(copy, document.execCommand("copy") ? t("Copied") : t("Copy it by hand"));
  };
  one("#sharing", HTMLDialogElement).showModal();
  select();
}
