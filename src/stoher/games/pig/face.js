// Pig: each throw drops coins into a piggy bank. Banking moves them to the player's pile, and a 1 spills them.

import { diceTable } from "../../kit/dice-table.js";
import { react, restyle } from "../../kit/line-up.js";
import { briefly, burst, exclaim, findActor, leap, pop, swing } from "../../kit/moments.js";
import { CREAM } from "../../kit/scenery.js";
import { fill, range } from "../../lib/dom.js";
import { animate, pause, pointOf } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { coin, layoutOf, piggyBank, scene, topOfPile } from "./yard.js";

/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

const MOST_COINS = 20;
const OINK = [0, 0.16].map((start) => ({ start, pitch: 520, to: 260, length: 0.14, noise: 8, loudness: 16 }));

/** Pig's state, as a dice table expects it: only the last die is in play. @param {State} state @returns {State<View>} */
function onTheTable(state) {
  const { target, thrown, series } = state.table;
  const goal = t("First to {target}", { target });
  const caption = series ? `${t("Game {game} of {games}", series)} · ${goal}` : goal;
  const dice = { thrower: state.to_move, thrown: [thrown.at(-1) ?? 0], kept: 0, aside: [], idle: [] };
  return { ...state, table: { ...state.table, ...dice, caption, soFar: thrown } };
}

/** @param {View} view @returns {Point} */
function slot(view) {
  const { pig, pigSize } = layoutOf(view);
  return [pig[0] - 10 * pigSize, pig[1] - 48 * pigSize];
}

/** One after another, within a quarter of a second. @param {SVGSVGElement} stage @param {number} count @param {Point} from @param {(coin: SVGGElement) => Promise<unknown>} fly */
function coins(stage, count, from, fly) {
  const shown = Math.min(count, MOST_COINS);
  const flights = range(shown).map(async (nth) => {
    await pause(Math.min(40, 250 / shown) * nth);
    await briefly(stage, from, coin(), fly);
  });
  return Promise.all(flights);
}

/** @type {Moment} */
async function feed({ faces: [face], sum }, stage, { view, redraw }) {
  await coins(stage, face, [215, 350], (one) => leap(one, slot(view), 300, { height: 110 }));
  sound("coins");
  redraw({ at_stake: sum, soFar: [...view.soFar, face] });
  pop(findActor(stage, "pig"));
}

/** The pig turns a somersault, and all that it held rolls away. @type {Moment} */
async function spill({ player }, stage, { view }) {
  const pig = fill(findActor(stage, "pig"), piggyBank(view, "sad"));
  const [x, y] = pointOf(pig);
  soundParts(OINK);
  exclaim(stage, [x + 60, y - 90], t("Oink!"), CREAM);
  restyle(stage, player, { mood: view.at_stake ? "startled" : "sad" });
  if (!view.at_stake) return swing(pig, [0, -7, 6, -3, 0], 450);
  await Promise.all([leap(pig, [x, y - 50], 280, { height: 10 }), swing(pig, [0, -180], 280)]);
  sound("coins");
  coins(stage, view.at_stake, [x + 10, y], async (one) => {
    const across = 340 * (Math.random() - 0.5);
    await leap(one, [x + across / 2, 300], 240, { height: 0 });
    await Promise.all([
      leap(one, [x + 1.4 * across, 310], 480, { height: 45 }),
      animate(one, { opacity: [1, 1, 0] }, 480),
    ]);
  });
  await swing(pig, [-180, -168, -192, -168, -192, -180], 480);
  await Promise.all([leap(pig, [x, y], 260, { height: 10 }), swing(pig, [-180, -360], 260)]);
  sound("thud");
  await react(stage, player, false);
}

/** @type {Moment} */
async function bank({ player: seat, total }, stage, { view, redraw }) {
  const [x, y] = topOfPile(view, seat, view.banked[seat]);
  sound("coins");
  await coins(stage, view.at_stake, slot(view), (one) => leap(one, [x, y], 340, { height: 70 }));
  redraw({ banked: Object.assign([...view.banked], { [seat]: total }), at_stake: 0, soFar: [] });
  const saver = restyle(stage, seat, { mood: "glad" });
  const top = pointOf(saver);
  sound(total < view.target ? "gain" : "cheer");
  if (total >= view.target) burst(stage, top, undefined, { count: 30, reach: 120, fall: 160 });
  await animate(saver, { translate: [y, top[1] - 22, top[1]].map((height) => `${x}px ${height}px`) }, 340);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const face = diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: (event, stage, story) => (event.kind === "hold" ? bank(event, stage, story) : undefined),
    afterLanding: (event, stage, story) => (event.faces[0] === 1 ? spill : feed)(event, stage, story),
  });
  return {
    ...face,
    linger: { bust: 500, hold: 150, "game-won": 1800, "last-round": 1400 },
    draw: (state) => face.draw(onTheTable(state)),
    act: (event, next) =>
      face.act(event.faces ? { ...event, kind: "throw", thrown: event.faces, idle: [] } : event, next),
  };
}
