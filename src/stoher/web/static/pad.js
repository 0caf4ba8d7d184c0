// The score pad: a column for each player, and the totals.

import { confetti } from "./kit/confetti.js";
import { monogram, NAMELESS } from "./kit/people.js";
import { all, button, byId, fill, html, icon, keepingFocus, one } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { here, leaveFor, setQuery } from "./lib/navigation.js";
import { call } from "./lib/transport.js";
import { t } from "./lib/words.js";
import { offerToBegin } from "./pad/beginning.js";
import { askForPoints } from "./pad/entry.js";

const ANY_GAME = "score-pad";
const columns = one(".columns", HTMLElement);

/** @type {App.Pad} */
let pad;

/** @param {App.Pad} next */
function show(next) {
  pad = next;
  setQuery(new URLSearchParams({ id: pad.id }));
  fill(byId("trouble"));
  byId("beginning").hidden = true;
  byId("writing").hidden = false;
  fill(byId("title"), pad.title);
  fill(byId("result"), pad.result);
  byId("finish").hidden = Boolean(pad.result);
  byId("again").hidden = !pad.result;
  keepingFocus(() =>
    fill(
      byId("grid"),
      html("thead", {}, names()),
      html("tbody", {}, ...pad.rows.map(line)),
      html("tfoot", {}, totals()),
    ),
  );
  columns.style.setProperty("--players", String(pad.players.length));
  showWhetherThereIsMore();
}

function showWhetherThereIsMore() {
  columns.classList.toggle("has-more", columns.scrollLeft + columns.clientWidth < columns.scrollWidth - 1);
}

function names() {
  const heads = pad.players.map(({ name, person }) =>
    html("th", { scope: "col" }, monogram(person ?? NAMELESS), html("span", {}, name)),
  );
  return html("tr", {}, html("td"), ...heads);
}

/** @param {App.PadRow} row @param {number} place */
function line(row, place) {
  const box = (/** @type {number | null} */ points, /** @type {number} */ seat) => {
    if (row.is_worked_out) return html("td", {}, points);
    const about = `${pad.players[seat].name}, ${heading(row)}`;
    const attributes = { "data-key": `${place} ${seat}`, "aria-label": `${about}: ${points ?? t("empty")}` };
    return html(
      "td",
      {},
      button(attributes, () => enter(place, seat, about), points),
    );
  };
  return html("tr", {}, html("th", { scope: "row" }, row.label), ...row.points.map(box));
}

/** @param {App.PadRow} row */
function heading({ label }) {
  return /^\d+$/.test(label) ? t("row {number}", { number: label }) : label;
}

function totals() {
  const sums = pad.totals.map((total, seat) =>
    html("td", {}, pad.players[seat].has_won && pad.totals.length > 1 && icon("crown"), total),
  );
  const label = pad.lowest_wins ? t("Total, the lowest wins") : t("Total");
  return html("tr", {}, html("th", { scope: "row" }, label), ...sums);
}

/** @param {number} row @param {number} seat @param {string} about */
function enter(row, seat, about) {
  askForPoints(about, pad.rows[row], pad.rows[row].points[seat], async (points) => {
    const next = await call("write_on_pad", { pad: pad.id, row, seat, points });
    return () => {
      show(next);
      // Down a running total, the next box is the one that will be wanted.
      const boxes = all("#grid button", HTMLElement);
      const written = boxes.findIndex((box) => box.dataset.key === `${row} ${seat}`);
      boxes[written + 1]?.scrollIntoView({ block: "nearest", inline: "nearest" });
      boxes[written]?.focus({ preventScroll: true });
    };
  });
}

/** @param {() => Promise<unknown>} work */
function trying(work) {
  return work().catch((error) => showError(byId("trouble"), error).scrollIntoView({ block: "center" }));
}

byId("finish").addEventListener("click", () =>
  trying(async () => {
    show(await call("finish_pad", { pad: pad.id }));
    byId("result").focus();
    confetti();
  }),
);
byId("again").addEventListener("click", () =>
  trying(async () => {
    const game = pad.game === ANY_GAME ? null : pad.game;
    const names = pad.players.map(({ name }) => name);
    show(await call("begin_pad", { game, names, lowest_wins: pad.lowest_wins }));
    all("#grid button", HTMLElement)[0].focus();
  }),
);
byId("delete").addEventListener("click", () => one("#tearing", HTMLDialogElement).showModal());
byId("really-delete").addEventListener("click", () =>
  trying(() => call("delete_pad", { pad: pad.id }).then(() => leaveFor("/pad"))),
);

/** Another device may have written on it meanwhile. */
function refresh() {
  const id = here().searchParams.get("id");
  if (id && !document.hidden) trying(() => call("get_pad", { pad: id }).then(show));
}

columns.addEventListener("scroll", showWhetherThereIsMore);
addEventListener("resize", showWhetherThereIsMore);
document.addEventListener("visibilitychange", refresh);
if (here().searchParams.has("id")) refresh();
else offerToBegin(show);
