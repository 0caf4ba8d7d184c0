// The face of the games with a score sheet: the thrower's boxes as things in a scene, and five dice to keep or throw.

import { one } from "../lib/dom.js";
import { isSecondHalf } from "../lib/double-tap.js";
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

/** A poorer hand, such as a full house of ones and twos in Yacht, is often better broken up. */
const WORTH_TAKING = 20;

/** The best box that takes all five dice, if they make such a hand. @param {State<View>} state */
function madeHand({ table: { boxes, offers } }) {
  const fitting = boxes.filter(({ name, example }) => example.length === 5 && offers[name] >= WORTH_TAKING);
  return fitting.sort((one, other) => offers[other.name] - offers[one.name]).at(0);
}

/** @param {HTMLElement} root @param {Table} table @param {Look} look @returns {Face} */
export function sheetFace(root, table, look) {
  const dice = keptDice(5, table, () => choose(undefined));
  const { scene, draw } = sceneFrame(root, look.setting, dice.element);
  /** @type {State<View>} */
  let state;
  /** The faces of the dice on the table. @type {number[]} */
  let lying = [];
  /** The box that the next touch fills, although a throw is left or it gets 0. @type {Box | undefined} */
  let chosen;

  const scoresSomething = () => Object.values(state.table.offers).some(Boolean);

  /** A 0 is on offer only when there is nothing else to do. @param {string} name */
  function offerFor(name) {
    const { offers, throws_left } = state.table;
    return offers[name] || !(throws_left || scoresSomething()) ? offers[name] : undefined;
  }

  /** @param {State<View>} shown @param {number} seat Whose boxes. @param {import("./figure.js").Manner} manner */
  function paint(shown, seat, manner = {}, withOffers = !shown.over) {
    const { boxes, sheets, offers } = shown.table;
    const made = madeHand(shown);
    const things = boxes.map((box, nth) => {
      const entry = entryFor(box, seat, sheets[seat][box.name], withOffers ? offerFor(box.name) : undefined);
      const thing = sheetBox(entry, look.places[nth], look.labelWidth, look.thing(entry, nth));
      if (!withOffers || !shown.actions.includes(`score ${box.name}`))
        return tappable(thing, () => touch(box));
      thing.classList.toggle("idle", entry.points === undefined || shown.table.throws_left > 0);
      thing.classList.toggle("made", box === made);
      thing.classList.toggle("chosen", box.name === chosen?.name);
      return pressable(thing, box.name, `${box.label}: ${offers[box.name]}`, () => touch(box));
    });
    const caption = t("Round {round} of {rounds}", { round: state.table.round, rounds: boxes.length });
    draw(caption, [...look.scene(seat, shown, manner), ...things], shown.resigned);
  }

  /** A slow phone would take too long to draw the scene again. @param {Box | undefined} box */
  function choose(box) {
    if (chosen) boxNamed(chosen.name).classList.remove("chosen");
    chosen = box;
    if (box) boxNamed(box.name).classList.add("chosen");
  }

  /** @returns {Offer[]} */
  function throwOffers() {
    const action = ["keep", ...dice.chosen()].join(" ");
    if (!state.actions.includes(action)) return [];
    const thrown = 5 - dice.chosen().length;
    const label = thrown === 5 ? t("Throw all again") : counted("Throw {n} die", "Throw {n} dice", thrown);
    return [{ action, label, quiet: thrown === 5 }];
  }

  /** A touch that may only be curious, or a slip, must not end the turn. @param {Box} box */
  function touch(box) {
    if (state.over) one("#score-sheet", HTMLDialogElement).showModal();
    if (!table.listening()) return;
    const { name, label, rule } = box;
    const action = `score ${name}`;
    const isPlain = !state.table.throws_left && offerFor(name) !== undefined;
    if (!lying.length) table.prompt(`${label} (${rule})`);
    else if (isPlain || !state.actions.includes(action)) table.play(action);
    else if (name !== chosen?.name) {
      choose(box);
      const n = state.table.offers[name];
      table.prompt(t("{label} ({rule}). Touch it again to write {n}.", { label, rule, n }));
    } else if (!isSecondHalf()) table.play(action);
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
    linger: { score: 350, bonus: 500, joker: 500 },

    draw(next) {
      if (next !== state) chosen = undefined;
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
      const hand = madeHand(state);
      if (!hand) return throwOffers();
      const label = t("Write {n}", { n: state.table.offers[hand.name] });
      return [{ action: `score ${hand.name}`, label }, ...throwOffers()];
    },

    hint(action) {
      const [verb, ...rest] = action.split(" ");
      const box = state.table.boxes.find(({ name }) => action === `score ${name}`);
      choose(box);
      if (box) boxNamed(box.name).classList.add("hinted");
      if (verb === "keep") dice.choose(rest.map(Number));
    },
  };
}
