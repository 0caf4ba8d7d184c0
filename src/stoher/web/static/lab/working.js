// The working for one bar: which throws count, and how that count becomes a chance.

import { die } from "../kit/dice.js";
import { button, byId, fill, html, refill } from "../lib/dom.js";
import { counted, t } from "../lib/words.js";
import { BATCH, partOf } from "./chart.js";
import { allThrows, equalSign, percent, stacked, whole } from "./numbers.js";
import { lightUp, MOST_DICE, squares } from "./squares.js";
import { attempt, chanceOf, hands, inLowestTerms, orders } from "./throws.js";

const HANDS_SHOWN = 3;
const THROWS_SHOWN = 12;
const TRIES_FOR_AN_EXAMPLE = 3000;

/**
 * Returns what shows the ways to a bar, given any throws that have just been made.
 * @param {Lab.Question} question
 * @param {(bar: number) => void} choose
 * @returns {(bar: number, throws?: number[][]) => void}
 */
export function drawWays(question, choose) {
  const ways = byId("ways");
  if (!question.dice) return (bar, throws) => showOneWay(question, bar, throws);
  if (question.dice > MOST_DICE) return (bar) => void fill(ways, ...handsOf(question, bar));
  const tables = squares(question);
  tables.addEventListener("click", ({ target }) => {
    const bars = target instanceof HTMLElement && target.dataset.bars;
    if (bars) choose(Number.parseInt(bars, 10));
  });
  const note =
    question.dice === MOST_DICE &&
    html("p", { class: "note" }, t("There is a table for each face of the first die."));
  fill(ways, tables, note);
  return (bar, throws) => lightUp(tables, bar, throws?.[0]);
}

/** @param {Lab.Question} question @param {number} index @param {Lab.Tally} tally */
export function showSums({ dice, bars }, index, { tries, counts }) {
  const bar = bars[index];
  const chance = chanceOf(bar);
  const lowest = bar.fraction && inLowestTerms(bar.fraction);
  const fractions =
    bar.fraction && lowest && chance ? [bar.fraction, ...(lowest[1] < bar.fraction[1] ? [lowest] : [])] : [];
  const equation = fractions.flatMap((each, place) => [place > 0 && " = ", stacked(each)]);
  const share = html("b", {}, percent(chance));
  /** @param {string} name @param {import("../lib/dom.js").Child[]} value */
  const line = (name, ...value) => html("div", {}, html("dt", {}, name), html("dd", {}, ...value));
  const expected = chance * Math.max(tries, BATCH);
  refill(
    byId("sums"),
    dice ? line(t("All the throws"), allThrows(dice)) : null,
    dice ? line(t("Those that count"), whole(bar.fraction?.[0] ?? 0)) : null,
    line(t("The chance"), ...equation, chance ? ` ${equalSign(chance)} ` : null, share),
    line(t("To expect, roughly"), partOf(expected, Math.max(tries, BATCH))),
    line(t("Came up"), tries ? `${partOf(counts[index], tries)} (${percent(counts[index] / tries)})` : "–"),
  );
}

/** @param {number[]} dice */
export function diceRow(dice) {
  return html("span", { class: "dice" }, ...dice.map((face) => die(face)));
}

/** Many dice have too many throws to draw, so they go by the orders that they can fall in. @param {Lab.Question} question @param {number} bar */
function handsOf({ dice = 0, bars }, bar) {
  const counting = hands(dice).filter((_, place) => bars[bar].hands?.[place] === "1");
  const groups = [...new Set(counting.map(orders))]
    .toSorted((one, other) => other - one)
    .map((times) => {
      const group = counting.filter((hand) => orders(hand) === times);
      const sum = `${counted("{n} set", "{n} sets", group.length)} × ${counted("{n} order", "{n} orders", times, { n: whole(times) })} = `;
      const shown = html(
        "div",
        { class: "hands", tabindex: -1 },
        ...group.slice(0, HANDS_SHOWN).map(diceRow),
      );
      const showAll = () => fill(shown, ...group.map(diceRow)).focus({ preventScroll: true });
      if (group.length > HANDS_SHOWN)
        shown.append(
          button(
            { class: "button quiet" },
            showAll,
            t("and {count} more", { count: group.length - HANDS_SHOWN }),
          ),
        );
      return html("li", {}, html("p", {}, sum, html("b", {}, whole(group.length * times))), shown);
    });
  const note = t("The same set of faces can fall in several orders, and each order is a throw of its own.");
  return [
    html("p", { class: "note" }, note),
    html("ul", { class: "groups", tabindex: 0, "aria-label": t("Those that count") }, ...groups),
  ];
}

/** @param {Lab.Question} question @param {number} bar */
function showOneWay(question, bar, throws = example(question, bar)) {
  if (!throws) {
    const why = chanceOf(question.bars[bar])
      ? t("This is so rare that thousands of tries gave no example.")
      : t("No run of throws can give this.");
    return void fill(byId("ways"), html("p", {}, why));
  }
  const steps = throws.map((dice, index) =>
    html("li", {}, html("small", {}, `${index + 1}.`), diceRow(dice)),
  );
  if (steps.length > THROWS_SHOWN)
    steps.splice(THROWS_SHOWN - 3, steps.length - THROWS_SHOWN + 1, html("li", {}, "…"));
  const product = throws.flatMap((dice, index) => [index > 0 && " × ", stacked([1, 6 ** dice.length])]);
  const isShort = throws.length > 1 && throws.length < 5 && throws.flat().length < 9;
  fill(
    byId("ways"),
    html("p", {}, t("Here is one way that it can happen:")),
    html("ol", { class: "run" }, ...steps),
    isShort && html("p", { class: "product" }, ...product, " = ", stacked([1, 6 ** throws.flat().length])),
    html(
      "p",
      { class: "note" },
      t(
        "The chances of its throws multiply. The lab does that for every way that ends here, and adds them all up.",
      ),
    ),
  );
}

/** @param {Lab.Question} question @param {number} bar */
function example(question, bar) {
  for (let tries = 0; tries < TRIES_FOR_AN_EXAMPLE; tries++) {
    const { throws, bars } = attempt(question);
    if (bars.includes(bar)) return throws;
  }
}
