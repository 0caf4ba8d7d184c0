// The face of the games with a score sheet: the thrower's boxes as things in a scene, and five dice to keep or throw.

import { one } from "../lib/dom.js";
import { counted, t } from "../lib/words.js";
import { keptDice } from "./kept-dice.js";
import { findActor, pop } from "./moments.js";
import { sceneFrame } from "./scene-frame.js";
import { pressable, tappable } from "./scenery.js";
import { drawScoreSheet } from "./score-sheet.js";
import { entryFor, sheetBox } from "./sheet-boxes.js";
import { celebrate, flyIntoBox, parade } from "./sheet-moments.js";

/** @typedef {import("./sheet-boxes.js").View} View */
/** @typedef {import("./sheet-boxes.js").Box} Box */
/** @typedef {import("../lib/dom.js").Child} Child */
/**
 * @typedef {object} Look
 * @property {URL} setting
 * @property {(seat: number, state: State<View>, manner: import("./figure.js").Manner) => Child[]} scene All but the boxes, with that player in it.
 * @property {Point[]} places Where each box is, in the sheet's order.
 * @property {(entry: import("./sheet-boxes.js").Entry, nth: number) => Child[]} thing A box, drawn about 0,0 around its `cloth`.
 * @property {number} labelWidth
 * @property {(scene: SVGSVGElement, box: SVGGElement, worth: number) => Promise<unknown>} filled What a box does when it has been filled.
 * @property {(scene: SVGSVGElement) => Promise<unknown>} [bonus]
 * @property {import("./sheet-moments.js").Float} float It carries five of a kind past.
 */

/** @param {HTMLElement} root @param {Table} table @param {Look} look @returns {Face} */
export function sheetFace(root, table, look) {
  const dice = keptDice(5, table);
  const { scene, draw } = sceneFrame(root, look.setting, dice.element);
  /** @type {State<View>} */
  let state;
  /** The faces of the dice on the table. @type {number[]} */
  let lying = [];
  /** A box that would get 0, and has had its first touch. @type {string | undefined} */
  let askedAbout;

  /** A 0 is on offer only when there is no throw left, or for a box that has been asked about. @param {string} name */
  function offerFor(name) {
    const { offers, throws_left } = state.table;
    return offers[name] || !throws_left || name === askedAbout ? offers[name] : undefined;
  }

  /** @param {State<View>} shown @param {number} seat Whose boxes. @param {import("./figure.js").Manner} manner */
  function paint(shown, seat, manner = {}, withOffers = !shown.over) {
    const { boxes, sheets, offers } = shown.table;
    const things = boxes.map((box, nth) => {
      const entry = entryFor(box, seat, sheets[seat][box.name], withOffers ? offerFor(box.name) : undefined);
      const thing = sheetBox(entry, look.places[nth], look.labelWidth, look.thing(entry, nth));
      return withOffers && shown.actions.includes(`score ${box.name}`)
        ? pressable(thing, box.name, `${box.label}: ${offers[box.name]}`, () => touch(box))
        : tappable(thing, () => touch(box));
    });
    const caption = t("Round {round} of {rounds}", { round: state.table.round, rounds: boxes.length });
    draw(caption, [...look.scene(seat, shown, manner), ...things], shown.resigned);
  }

  /** @param {Box} box */
  function touch({ name, label, rule }) {
    if (state.over) one("#score-sheet", HTMLDialogElement).showModal();
    if (!table.listening()) return;
    const action = `score ${name}`;
    if (!lying.length) table.prompt(`${label}: ${rule}`);
    else if (state.actions.includes(action) && offerFor(name) === undefined) {
      askedAbout = name;
      paint(state, state.table.thrower);
      table.prompt(t("{label}: {rule}. Touch it again to write 0.", { label, rule }));
    } else table.play(action);
  }

  const boxNamed = (/** @type {string} */ name) => findActor(scene, `box ${name}`);

  /** @param {GameEvent} event */
  async function throwDice({ player, kept, faces }) {
    paint(state, player, {}, false);
    await dice.throwAgain(kept, faces);
    lying = [...kept, ...faces];
    if (new Set(lying).size === 1) await parade(scene, look.float, player, lying[0]);
  }

  /** @param {GameEvent} event @param {State<View>} next */
  async function score({ player, box, worth }, next) {
    if (worth) await flyIntoBox(scene, lying, boxNamed(box));
    paint(next, player, { mood: worth ? "glad" : "sad" }, false);
    celebrate(scene, player, boxNamed(box), worth);
    await look.filled(scene, boxNamed(box), worth);
  }

  return {
    linger: { score: 350, bonus: 500 },

    draw(next) {
      if (next !== state) askedAbout = undefined;
      [state, lying] = [next, next.table.dice];
      paint(state, state.winners[0] ?? state.table.thrower, state.winners.length ? { mood: "glad" } : {});
      dice.draw(state);
      drawScoreSheet(state);
    },

    anticipate(action) {
      const [verb, name] = action.split(" ");
      if (verb === "score") pop(boxNamed(name));
      return undefined;
    },

    async act(event, next) {
      if (event.kind === "throw") await throwDice(event);
      else if (event.kind === "score") await score(event, next);
      else if (event.kind === "bonus") await look.bonus?.(scene);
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
      if (verb !== "score") return;
      askedAbout = rest[0];
      paint(state, state.table.thrower);
      boxNamed(rest[0]).classList.add("hinted");
    },
  };
}
