// The tray of unfinished games.

import { all, button, byId, fill, html, icon, keepingFocus, one, set } from "../lib/dom.js";
import { rememberedTables, rememberTable, unfinishedTables, waitingAt } from "../lib/memory.js";
import { linkTo } from "../lib/navigation.js";
import { pictureOf } from "../lib/pictures.js";
import { Refusal } from "../lib/refusals.js";
import { call } from "../lib/transport.js";
import { language, t } from "../lib/words.js";

const [ROWS_AT_FIRST, NAMES_SHOWN] = [3, 3];
const MOST_ASKED = 200; // The server takes no more.

/** Each keeps its row until the next visit, so that no other row slides under the finger. @type {Set<string>} */
const justPutAway = new Set();
let showingAll = false;

/** What is remembered is shown at once, and then corrected by the server. */
export async function showCarryOn() {
  justPutAway.clear();
  draw();
  const asked = rememberedTables()
    .filter((table) => !table.shelved)
    .slice(0, MOST_ASKED);
  if (!asked.length) return;
  try {
    const { under_way } = await call("list_unfinished", { tables: asked.map((table) => table.id) });
    const changed = asked.filter(({ id, idle = false }) => idle === under_way.includes(id));
    // The token of a missing table is kept: the server may only have been started with another database.
    for (const { id, idle } of changed) rememberTable(id, { idle: !idle });
    if (changed.length) keepingFocus(draw);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function draw() {
  const titles = new Map(
    all("[data-game]", HTMLElement).map((card) => [
      card.dataset.game,
      one("h3", HTMLElement, card).textContent,
    ]),
  );
  const tables = unfinishedTables(justPutAway).filter((table) => titles.has(table.game));
  const first = tables.filter((table) => !table.superseded).slice(0, ROWS_AT_FIRST);
  const shown = showingAll ? [...new Set([...first, ...tables])] : first;
  fill(
    one("#unfinished ul", HTMLElement),
    ...shown.map((table) => (table.shelved ? emptyRow : row)(table, titles.get(table.game) ?? "")),
  );
  byId("more").hidden = shown.length === tables.length;
  byId("unfinished").hidden = !tables.length;
  pointPuzzlesAtTheirFigures();
}

function pointPuzzlesAtTheirFigures() {
  const waiting = waitingAt();
  for (const card of all('[data-kind="matchsticks"] [data-game]', HTMLElement)) {
    const table = waiting.get(card.dataset.game ?? "");
    set(one("a", HTMLElement, card), {
      href: linkTo(table ? `/tables/${table}` : `/games/${card.dataset.game}`),
    });
  }
}

/** @param {import("../lib/memory.js").KeptTable} table @param {string} title */
function row({ id, game, names, seen }, title) {
  const more = names.length > NAMES_SHOWN ? ` +${names.length - NAMES_SHOWN}` : "";
  const when = new Date(seen).toLocaleString(language, {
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
      { href: linkTo(`/tables/${id}`), "data-key": `open ${id}` },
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

/** Its button is at the other end from the cross, out of reach of a double tap. @param {import("../lib/memory.js").KeptTable} table @param {string} title */
function emptyRow({ id }, title) {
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

/** @param {string} id @param {boolean} shelved */
function putAway(id, shelved) {
  const heights = all("#unfinished li", HTMLElement).map((row) => row.getBoundingClientRect().height);
  justPutAway.add(id);
  rememberTable(id, { shelved });
  draw();
  for (const [index, row] of all("#unfinished li", HTMLElement).entries())
    row.style.minHeight = `${heights[index]}px`;
  all(`[data-table="${id}"] button`, HTMLElement)[0]?.focus({ preventScroll: true });
}

// The second half of a double tap on "Bring it back" would open the game.
byId("unfinished").addEventListener("click", (click) => click.detail > 1 && click.preventDefault());
byId("more").addEventListener("click", () => {
  const firstNew = all("#unfinished li", HTMLElement).length;
  showingAll = true;
  draw();
  all("#unfinished li > :first-child", HTMLElement)[firstNew]?.focus({ preventScroll: true });
});
