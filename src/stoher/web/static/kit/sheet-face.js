// The face of the games with a score sheet: the sheet, which shows what each box would give, and five dice to keep or throw.

import { all } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { counted, t } from "../lib/words.js";
import { keptDice } from "./kept-dice.js";
import { scoreSheet } from "./score-sheet.js";
import { flyIntoBox, parade, sparkle } from "./sheet-moments.js";
import { sheetRace } from "./sheet-race.js";

/**
 * @param {HTMLElement} root @param {Table} table @param {URL} setting The place behind the sheet.
 * @param {import("./sheet-moments.js").Float} float @param {() => SVGElement[]} landmark Marks off the race's course.
 * @returns {Face}
 */
export function sheetFace(root, table, setting, float, landmark) {
  const sheet = scoreSheet(table);
  const race = sheetRace(float, landmark);
  const dice = keptDice(5, table);
  /** The faces of the dice on the table. @type {number[]} */
  let lying = [];
  root.style.backgroundImage = `url("${setting.href}")`;
  root.append(race.element, sheet.element, dice.element);

  /** @param {GameEvent} event */
  async function score({ player, box, worth }) {
    const [cell] = sheet.cellsOf(player, box);
    const isSeen = cell && worth > 0;
    if (isSeen) await flyIntoBox(root, all(".die", SVGSVGElement, dice.element), lying, cell);
    sound(worth ? "gain" : "place");
    sheet.write(player, box, worth);
    if (isSeen) sparkle(root, cell, worth);
    race.advance(player, worth);
  }

  return {
    linger: { score: 600, bonus: 1100 },

    draw(state) {
      lying = state.table.dice;
      race.draw(state);
      sheet.draw(state);
      dice.draw(state);
    },

    async act(event) {
      if (event.kind === "throw") {
        sheet.withdrawOffers();
        await dice.throwAgain(event.kept, event.faces);
        lying = [...event.kept, ...event.faces];
        if (new Set(lying).size === 1) await parade(root, float, event.player, lying[0]);
      } else if (event.kind === "score") await score(event);
    },

    offers(state) {
      if (state.labels.roll) return [{ action: "roll", label: state.labels.roll }];
      const action = ["keep", ...dice.chosen()].join(" ");
      if (!state.actions.includes(action)) return [];
      const thrown = 5 - dice.chosen().length;
      return [
        {
          action,
          quiet: thrown === 5,
          label: thrown === 5 ? t("Throw all again") : counted("Throw {n} die", "Throw {n} dice", thrown),
        },
      ];
    },

    hint(action) {
      const [verb, ...rest] = action.split(" ");
      if (verb === "keep") dice.choose(rest.map(Number));
      if (verb === "score") sheet.hint(rest[0]);
    },
  };
}
