// Which file shows the page with a given path, and in which language.

import { recall, recallTable, remember } from "../../web/static/lib/memory.js";
import { tableRow } from "./database.js";

/** The path that the shell's address holds, with its own query and fragment. */
export function currentRoute() {
  return new URL(`https://page.invalid/${location.hash.replace(/^#\/*/, "")}`);
}

/** @param {URL} route */
export function replaceRoute({ pathname, search, hash }) {
  history.replaceState(history.state, "", `./#${pathname}${search}${hash}`);
}

/** One that is asked for by name is kept for the pages that follow. @param {Build} build @param {string | null} asked */
export function chooseLanguage({ languages }, asked) {
  if (asked && languages.includes(asked)) remember("language", asked);
  const wanted = [asked, recall("language", ""), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((language) => languages.includes(language ?? "")) ?? languages[0];
}

/** Without its folder or suffix. @param {Build} build @param {URL} route */
export async function pageName({ games, daily_games, pages }, route) {
  const path = route.pathname.replace(/(.)\/$/, "$1");
  const [, kind, id] = path.split("/");
  if (kind === "games" && games.includes(id)) return `game-${id}`;
  if (kind !== "tables") return pages[path] ?? "no-page";
  const game = (await tableRow(id ?? "").catch(() => recallTable(id)))?.game;
  return game && [...games, ...daily_games].includes(game) ? `table-${game}` : "no-table";
}
