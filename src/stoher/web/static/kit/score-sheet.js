// A paper score sheet in two halves. It has a column for each player where they fit, and else a tab for each.

import { all, button, fill, html, refill, set } from "../lib/dom.js";
import { animate } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { badge } from "./badge.js";
import { die } from "./dice.js";

/** @typedef {{name: string, label: string, rule: string, example: number[]}} Box */
/** @typedef {{boxes: Box[], sheets: Record<string, number>[], ahead: number[], round: number, bonus?: {label: string, marks: (string | number)[]}, thrower: number, offers: Record<string, number>}} View */

const UPPER_BOXES = 6;
const LABEL_WIDTH = 92;
const COLUMN_WIDTH = 36;

/** A sum that only counts towards the bonus is in brackets, so that it does not look like points won. @param {string | number} mark */
const bonusMark = (mark) => (typeof mark === "number" ? html("small", {}, `(${mark})`) : mark);

/** @param {Table} table */
export function scoreSheet(table) {
  /** @type {State<View>} */
  let state;
  /** Whose column is on show, when there is room for only one. */
  let looked = 0;
  let columns = 0;
  const halves = html("div", { class: "halves" });
  const tabs = html("div", { class: "tabs", role: "group", "aria-label": t("Whose sheet to show") });
  const element = html("div", { class: "sheet paper" }, halves, tabs);

  const columnsThatFit = () => Math.floor((element.clientWidth / 2 - LABEL_WIDTH) / COLUMN_WIDTH);
  new ResizeObserver(() => {
    if (!state || columns === columnsThatFit()) return;
    columns = columnsThatFit();
    requestAnimationFrame(() => {
      fill(halves); // WebKit would keep the old tables' widths.
      paint();
    });
  }).observe(element);

  function paint() {
    columns ||= columnsThatFit(); // Measuring costs a layout, so it is done once and on each resize.
    const { boxes } = state.table;
    const everybody = [...state.names.keys()];
    const seats = everybody.length <= columns ? everybody : [looked];
    const { bonus } = state.table;
    const round = t("Round {round} of {rounds}", { round: state.table.round, rounds: boxes.length });
    const totals = seats.map((seat) => html("td", { class: columnClass(seat) }, state.scores[seat]));
    refill(
      halves,
      half(
        boxes.slice(0, UPPER_BOXES),
        seats,
        ...(bonus
          ? [
              html("th", { scope: "row" }, bonus.label),
              ...seats.map((seat) => html("td", {}, bonusMark(bonus.marks[seat]))),
            ]
          : [html("td", { colspan: seats.length + 1 }, round)]),
      ),
      half(boxes.slice(UPPER_BOXES), seats, html("th", { scope: "row" }, t("Total")), ...totals),
    );
    tabs.hidden = seats === everybody;
    if (!tabs.firstChild) fill(tabs, ...everybody.map((seat) => button({}, () => look(seat), badge(seat))));
    for (const [seat, tab] of [...tabs.children].entries())
      set(tab, { "aria-label": state.names[seat], "aria-pressed": seat === looked });
  }

  /** @param {number} seat */
  function look(seat) {
    looked = seat;
    paint();
  }

  /** @param {Box[]} boxes @param {number[]} seats @param {HTMLElement[]} foot */
  function half(boxes, seats, ...foot) {
    const heads = seats.map((seat) =>
      html(
        "th",
        { scope: "col", class: columnClass(seat), title: state.names[seat] },
        badge(seat),
        html("span", { class: "unseen" }, state.names[seat]),
      ),
    );
    const owner = html("td", { class: "owner" }, seats.length === 1 && state.names[seats[0]]);
    return html(
      "table",
      {},
      html("thead", {}, html("tr", {}, owner, ...heads)),
      html(
        "tbody",
        {},
        boxes[0] === state.table.boxes[0] && headStartRow(seats),
        ...boxes.map((box) => row(box, seats)),
      ),
      html("tfoot", {}, html("tr", {}, ...foot)),
    );
  }

  /** @param {number[]} seats */
  function headStartRow(seats) {
    const { ahead } = state.table;
    const cells = seats.map((seat) =>
      html("td", { class: columnClass(seat) }, html("span", { class: "written" }, ahead[seat] || "–")),
    );
    return (
      ahead.some(Boolean) &&
      html("tr", {}, html("th", { scope: "row" }, html("b", {}, t("Head start"))), ...cells)
    );
  }

  /** @param {number} seat */
  const columnClass = (seat) => (seat === state.table.thrower && !state.over ? "current" : null);

  /** @param {Box} box @param {number[]} seats */
  function row(box, seats) {
    const example = html(
      "span",
      { class: "example", "aria-hidden": true },
      ...box.example.map((value) => die(value)),
      !box.example.length && "? ? ? ? ?",
    );
    const label = html(
      "th",
      { scope: "row" },
      html("b", {}, box.label),
      example,
      html("small", {}, box.rule),
    );
    label.addEventListener("click", () => table.listening() && table.prompt(`${box.label}: ${box.rule}`));
    const cells = seats.map((seat) =>
      html("td", { class: columnClass(seat), "data-cell": `${seat} ${box.name}` }, entry(box, seat)),
    );
    for (const [column, cell] of cells.entries())
      if (!cell.querySelector("button")) cell.addEventListener("click", () => explain(box, seats[column]));
    return html("tr", {}, label, ...cells);
  }

  /** Says why a cell cannot be filled. @param {Box} box @param {number} seat */
  function explain(box, seat) {
    if (!table.listening()) return;
    if (seat !== state.table.thrower) table.prompt(t("That is somebody else’s column."), "refusal");
    else table.play(`score ${box.name}`); // The server says what is wrong with it.
  }

  /** @param {Box} box @param {number} seat */
  function entry(box, seat) {
    const { sheets, thrower, offers } = state.table;
    const [written, worth] = [sheets[seat][box.name], offers[box.name]];
    if (written !== undefined) return html("span", { class: "written" }, written);
    if (seat !== thrower || worth === undefined || state.over) return null;
    const action = `score ${box.name}`;
    const attributes = { class: worth ? "offer worthy" : "offer", "aria-label": `${box.label}: ${worth}` };
    if (!state.actions.includes(action)) return html("span", { class: `${attributes.class} idle` }, worth);
    const choose = () => {
      if (!table.listening()) return;
      withdrawOffers(offer);
      table.play(action);
    };
    const offer = button({ ...attributes, "data-playable": "" }, choose, worth);
    return offer;
  }

  /** @param {number} seat @param {string} name */
  const cellsOf = (seat, name) => all(`[data-cell="${seat} ${name}"]`, HTMLElement, element);

  /** Hides the offers but keeps their space, so that the sheet need not be laid out again. @param {HTMLElement} [taken] */
  function withdrawOffers(taken) {
    for (const offer of all(".offer", HTMLElement, element))
      if (offer !== taken) offer.style.visibility = "hidden";
  }

  return {
    element,
    cellsOf,
    withdrawOffers,

    /** @param {State<View>} next */
    draw(next) {
      state = next;
      look(state.winners[0] ?? state.table.thrower);
    },

    /** @param {number} seat @param {string} name @param {number} worth */
    write(seat, name, worth) {
      withdrawOffers();
      for (const cell of cellsOf(seat, name)) {
        const figure = html("span", { class: "written fresh" }, worth);
        fill(cell, figure);
        animate(figure, { scale: [2.2, 1] }, 300, "ease-out");
      }
    },

    /** @param {string} name */
    hint(name) {
      look(state.table.thrower);
      for (const cell of cellsOf(looked, name)) cell.parentElement?.classList.add("hinted");
    },
  };
}
