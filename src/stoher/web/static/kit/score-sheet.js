// The paper score sheet, with everybody's column. A button opens it, and a laptop has it beside the table.

import { all, html, refill } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { badge } from "./badge.js";

/** @typedef {import("./sheet-boxes.js").View} View */

const UPPER_BOXES = 6;
const MOST_COLUMNS_BESIDE = 4;

/** @param {State<View>} state */
export function drawScoreSheet(state) {
  for (const holder of all(".paper-sheet", HTMLElement)) refill(holder, scoreSheet(state));
}

/** @param {State<View>} state */
function scoreSheet({ table: { boxes, sheets, ahead, bonus }, names, scores, to_move: mover }) {
  const isNarrow = names.length <= MOST_COLUMNS_BESIDE;
  const columnClass = (/** @type {number} */ seat) => (seat === mover ? "current" : null);

  /** @param {string} label @param {import("../lib/dom.js").Child[]} marks @param {string} [rule] */
  const row = (label, marks, rule) =>
    html(
      "tr",
      {},
      html("th", { scope: "row", title: rule }, label),
      ...marks.map((mark, seat) => html("td", { class: columnClass(seat) }, mark)),
    );

  const heads = names.map((name, seat) =>
    html(
      "th",
      { scope: "col", class: columnClass(seat), title: name },
      badge(seat),
      html("span", { class: isNarrow ? "name" : "unseen" }, name),
    ),
  );
  const rows = boxes.map(({ name, label, rule }) =>
    row(
      label,
      sheets.map((sheet) => sheet[name]),
      rule,
    ),
  );
  if (bonus) {
    // A sum that only counts towards the bonus is in brackets, so that it does not look like points won.
    const marks = bonus.marks.map((mark) =>
      typeof mark === "number" ? html("small", {}, `(${mark})`) : mark,
    );
    rows.splice(UPPER_BOXES, 0, row(bonus.label, marks));
  }
  return html(
    "table",
    { class: isNarrow ? "fits-beside" : null },
    html("thead", {}, html("tr", {}, html("td"), ...heads)),
    html("tbody", {}, ahead.some(Boolean) && row(t("Head start"), ahead), ...rows),
    html("tfoot", {}, row(t("Total"), scores)),
  );
}
