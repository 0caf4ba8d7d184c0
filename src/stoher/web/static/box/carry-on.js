// The tray of unfinished games.

import { all, button, byId, fill, html, icon, keepingFocus, one, set } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { changeHousehold, household, waitingAt } from "../lib/household.js";
import { linkTo } from "../lib/navigation.js";
import { pictureOf } from "../lib/pictures.js";
import { goToGame } from "../lib/tables.js";
import { language, t } from "../lib/words.js";

const [ROWS_AT_FIRST, NAMES_SHOWN] = [3, 3];

/** The games on show. One that is put away keeps its row, so that no other slides under the finger. @type {App.UnfinishedGame[]} */
let games = [];
/** @type {Set<string>} */
const justPutAway = new Set();
let showingAll = false;

export function showCarryOn() {
  games = household().under_way;
  justPutAway.clear();
  keepingFocus(draw);
}

function draw() {
  const first = games.filter((game) => !game.is_superseded).slice(0, ROWS_AT_FIRST);
  const shown = showingAll ? [...new Set([...first, ...games])] : first;
  fill(
    one("#unfinished ul", HTMLElement),
    ...shown.map((game) => (justPutAway.has(game.id) ? emptyRow : row)(game)),
  );
  byId("more").hidden = shown.length === games.length;
  byId("unfinished").hidden = !games.length;
  pointPuzzlesAtTheirFigures();
}

function pointPuzzlesAtTheirFigures() {
  const waiting = waitingAt();
  for (const card of all('[data-kind="matchsticks"] [data-game]', HTMLElement)) {
    const table = waiting.get(card.dataset.game ?? "");
    set(one("a", HTMLElement, card), {
      href: linkTo(table ? `/tables/${table}` : `/games/${card.dataset.game}`),
      "data-resume": table,
    });
  }
}

/** @param {App.UnfinishedGame} game */
function row({ id, game, title, players, time }) {
  const names = players.map((player) => player.name);
  const more = names.length > NAMES_SHOWN ? ` +${names.length - NAMES_SHOWN}` : "";
  const when = new Date(time).toLocaleString(language, {
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  return html(
    "li",
    { class: "paper", "data-table": id },
    html(
      "a",
      { href: linkTo(`/tables/${id}`), "data-resume": id, "data-key": `open ${id}` },
      html("img", { src: pictureOf(game), alt: "", width: 240, height: 160 }),
      html(
        "div",
        {},
        html("strong", {}, title),
        html("small", {}, names.length > 1 && names.slice(0, NAMES_SHOWN).join(", ") + more),
        html("small", {}, when),
      ),
    ),
    button(
      { class: "button quiet", "data-key": id, "aria-label": t("Put {game} away", { game: title }) },
      () => putAway(id, true),
      icon("close"),
    ),
  );
}

/** Its button is at the other end from the cross, out of reach of a double tap. @param {App.UnfinishedGame} game */
function emptyRow({ id, title }) {
  const about = `put-away-${id}`;
  return html(
    "li",
    { class: "put-away", "data-table": id },
    button(
      { class: "button", "data-key": id, "aria-describedby": about },
      () => putAway(id, false),
      icon("undo"),
      t("Bring it back"),
    ),
    html("span", { id: about }, t("Put away: {game}", { game: title })),
  );
}

/** @param {string} id @param {boolean} isAway */
async function putAway(id, isAway) {
  const heights = all("#unfinished li", HTMLElement).map((row) => row.getBoundingClientRect().height);
  try {
    await changeHousehold("put_away", { table_id: id, is_away: isAway });
  } catch (error) {
    return showError(byId("trouble"), error);
  }
  if (isAway) justPutAway.add(id);
  else justPutAway.delete(id);
  draw();
  for (const [index, row] of all("#unfinished li", HTMLElement).entries())
    row.style.minHeight = `${heights[index]}px`;
  all(`[data-table="${id}"] button`, HTMLElement)[0]?.focus({ preventScroll: true });
}

// The second half of a double tap on "Bring it back" would open the game.
byId("unfinished").addEventListener("click", (click) => click.detail > 1 && click.preventDefault());
// A game from another device, or from a file, may need a token or a table first.
byId("box").addEventListener("click", (click) => {
  const id = click.target instanceof Element && click.target.closest("a")?.dataset.resume;
  if (!id || click.defaultPrevented || click.ctrlKey || click.metaKey) return;
  click.preventDefault();
  goToGame(id).catch((error) => showError(byId("trouble"), error).scrollIntoView());
});
byId("more").addEventListener("click", () => {
  const firstNew = all("#unfinished li", HTMLElement).length;
  showingAll = true;
  draw();
  all("#unfinished li > :first-child", HTMLElement)[firstNew]?.focus({ preventScroll: true });
});
