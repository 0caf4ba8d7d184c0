// What there is to carry on: an evening, and unfinished games.

import { begunGame, showTrouble } from "../daily/cards.js";
import { dayInWords, today } from "../lib/days.js";
import { all, byId, html, icon, keepingFocus, one, refill, set } from "../lib/dom.js";
import { changeHousehold, household, waitingAt } from "../lib/household.js";
import { linkTo } from "../lib/navigation.js";
import { pictureOf } from "../lib/pictures.js";
import { goToGame, pathOf } from "../lib/tables.js";
import { dateInWords, t } from "../lib/words.js";

const ROWS_AT_FIRST = 3;
const EVENING = "evening";

/** The ids of the rows on show. One whose game has gone keeps its place, so that no other slides under a finger. @type {string[]} */
let places = [];
/** Every game that has had a row. @type {Map<string, App.UnfinishedGame>} */
const known = new Map();
/** @type {Set<string>} */
const justPutAway = new Set();
let showingAll = false;

/** @param {boolean} keepsPlaces If so, new rows only go after those that are there. */
export function showCarryOn(keepsPlaces) {
  if (!keepsPlaces) {
    places = [];
    justPutAway.clear();
  }
  const games = offered();
  const first = [...(eveningsGame() ? [EVENING] : []), ...idsOf(games.filter((game) => !game.is_superseded))];
  const wanted = [...new Set([...places, ...first, ...(showingAll ? idsOf(games) : [])])];
  places = showingAll ? wanted : wanted.slice(0, ROWS_AT_FIRST);
  for (const game of games) known.set(game.id, game);
  keepingFocus(() => refill(one(".unfinished", HTMLElement), ...places.map(row)));
  byId("more").hidden = games.every(({ id }) => places.includes(id));
  byId("unfinished").hidden = !places.length && !games.length;
  pointPuzzlesAtTheirFigures();
}

/** @param {App.UnfinishedGame[]} games */
function idsOf(games) {
  return games.map(({ id }) => id);
}

/** The evening's game and today's have places of their own. */
function offered() {
  return household().under_way.filter(
    ({ id, game }) => id !== eveningsGame()?.table && id !== begunGame(game, today())?.id,
  );
}

function eveningsGame() {
  return household().evening?.games.find((game) => !game.points);
}

function pointPuzzlesAtTheirFigures() {
  const waiting = waitingAt();
  for (const card of all("#matchsticks [data-game]", HTMLElement)) {
    const table = waiting.get(card.dataset.game ?? "");
    set(one("a", HTMLElement, card), {
      href: linkTo(table ? `/tables/${table}` : `/games/${card.dataset.game}`),
      "data-resume": table,
    });
  }
}

/** @param {string} id */
function row(id) {
  const game = known.get(id);
  if (!game) return eveningRow();
  if (justPutAway.has(id)) return putAwayRow(game);
  return household().under_way.some((each) => each.id === id) ? gameRow(game) : emptyRow(game.title);
}

function eveningRow() {
  const [evening, next] = [household().evening, eveningsGame()];
  if (!evening || !next) return emptyRow(t("A games evening"));
  const progress = { number: evening.games.indexOf(next) + 1, all: evening.games.length };
  const link = html(
    "a",
    { href: linkTo("/evening"), "data-key": EVENING },
    ...told(next.game, t("A games evening"), evening.names, t("Game {number} of {all}", progress)),
    icon("crown"),
  );
  return html("li", { class: "paper evening" }, link);
}

/** @param {App.UnfinishedGame} game */
function gameRow({ id, game, title, players, time, day }) {
  const when = day
    ? dayInWords(day)
    : dateInWords(time, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  const named = players.filter((player) => players.length > 1 || player.person);
  const names = named.map((player) => player.name);
  const label = t("Put {game} away", { game: title });
  return html(
    "li",
    { class: "paper", "data-table": id },
    html(
      "a",
      { href: linkTo(pathOf(id)), "data-resume": id, "data-key": `open ${id}` },
      ...told(game, title, names, when),
    ),
    html("button", { class: "button quiet", "data-key": id, "aria-label": label }, icon("close")),
  );
}

/** @param {string} game @param {string} title @param {string[]} names @param {string} note */
function told(game, title, names, note) {
  const lines = [names.join(", "), note].map((line) => html("small", { class: "name" }, line));
  return [
    html("img", { src: pictureOf(game), alt: "", width: 240, height: 160 }),
    html("div", {}, html("strong", { class: "name" }, title), ...lines),
  ];
}

/** Its button is at the other end from the cross. @param {App.UnfinishedGame} game */
function putAwayRow({ id, title }) {
  const about = `put-away-${id}`;
  return html(
    "li",
    { class: "gone", "data-table": id },
    html("button", { class: "button", "data-key": id, "aria-describedby": about }, t("Bring it back")),
    html("span", { id: about }, t("Put away: {game}", { game: title })),
  );
}

/** @param {string} title */
function emptyRow(title) {
  return html("li", { class: "gone" }, t("No longer under way: {game}", { game: title }));
}

/** @param {string} id @param {boolean} isAway */
async function putAway(id, isAway) {
  await changeHousehold("put_away", { table_id: id, is_away: isAway });
  if (isAway) justPutAway.add(id);
  else justPutAway.delete(id);
  showCarryOn(true);
  all(`[data-table="${id}"] button`, HTMLElement)[0]?.focus({ preventScroll: true });
}

byId("unfinished").addEventListener("click", (click) => {
  // The second half of a double tap would land on whatever the first half has put there.
  if (click.detail > 1) return click.preventDefault();
  const id = click.target instanceof Element && click.target.closest("button")?.dataset.key;
  if (id) putAway(id, !justPutAway.has(id)).catch(showTrouble);
});
// A game from another device, or from a file, may need a token or a table first.
byId("box").addEventListener("click", (click) => {
  const id = click.target instanceof Element && click.target.closest("a")?.dataset.resume;
  if (!id || click.defaultPrevented || click.ctrlKey || click.metaKey) return;
  click.preventDefault();
  goToGame(id).catch(showTrouble);
});
byId("more").addEventListener("click", () => {
  const firstNew = places.length;
  showingAll = true;
  showCarryOn(true);
  all(".unfinished li > :first-child", HTMLElement)[firstNew]?.focus({ preventScroll: true });
});
