// Dice that are thrown up to three times. A tap keeps one; the kept ones gather on the left.

import { button, html, range, refill, set } from "../lib/dom.js";
import { animate, pause } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { die, positionsOf, tumble, turnTo } from "./dice.js";

/** @typedef {{dice: number[], kept: number, throws_left: number}} View */

/** @param {number} count @param {Table} table @param {() => void} onPick */
export function keptDice(count, table, onPick) {
  /** @type {State<View>} */
  let state;
  /** The positions of the dice to keep. @type {Set<number>} */
  let keeping = new Set();

  const dice = range(count).map(() => die(0));
  const buttons = dice.map((one, index) => button({}, () => touch(index), one));
  const throwsLeft = html("p", { class: "throws-left" });
  const element = html(
    "div",
    { class: "kept-dice" },
    html("div", { role: "group", "aria-label": t("Dice to keep") }, ...buttons),
    throwsLeft,
  );

  const mayKeep = () => state.actions.includes("keep");

  /** @param {number} index */
  function touch(index) {
    if (!table.listening()) return;
    if (state.actions.includes("roll")) table.play("roll");
    else if (mayKeep()) {
      if (!keeping.delete(index)) keeping.add(index);
      sound("step");
      paint();
      onPick();
      table.prompt();
      table.reoffer();
    } else table.notNow();
  }

  function paint() {
    for (const [index, one] of buttons.entries()) {
      set(one, {
        "aria-pressed": state.actions.includes("roll") ? null : keeping.has(index),
        "aria-disabled": !mayKeep() && !state.actions.includes("roll"),
        "data-playable": mayKeep() ? "" : null,
      });
    }
  }

  /** The positions of dice with these values, preferring those that are already kept. @param {number[]} values */
  function find(values) {
    const order = range(count).sort((one, other) => Number(keeping.has(other)) - Number(keeping.has(one)));
    return positionsOf(values, state.table.dice, order);
  }

  return {
    element,
    chosen: () => [...keeping].map((index) => state.table.dice[index]).sort(),

    /** @param {State<View>} next */
    draw(next) {
      const { dice: values, kept, throws_left } = next.table;
      if (next !== state) keeping = new Set(range(throws_left ? kept : 0));
      state = next;
      for (const [index, one] of dice.entries()) turnTo(one, values[index] ?? 0);
      // A throw that wins on the spot stays on the table.
      element.hidden = state.over && !values.length;
      throwsLeft.hidden = state.over;
      refill(
        throwsLeft,
        html("span", {}, t("Throws left: {n}", { n: throws_left })),
        ...range(3).map((index) => html("i", { class: index < throws_left ? "left" : null })),
      );
      paint();
    },

    /** @param {number[]} values */
    choose(values) {
      keeping = new Set(find(values));
      paint();
      table.reoffer();
    },

    /** @param {number[]} kept @param {number[]} values */
    async throwAgain(kept, values) {
      const origins = find(kept);
      if (kept.length && !state.actions.length) {
        // Somebody else's choice: show it before it is acted on.
        keeping = new Set(origins);
        paint();
        await pause(700);
      }
      keeping = new Set(range(kept.length));
      paint();
      const gathering = origins.map((origin, index) => {
        turnTo(dice[index], kept[index]);
        return animate(
          buttons[index],
          { translate: [`${buttons[origin].offsetLeft - buttons[index].offsetLeft}px`, "0px"] },
          300,
          "ease-out",
        );
      });
      await Promise.all([...gathering, tumble(dice.slice(kept.length), values)]);
    },
  };
}
