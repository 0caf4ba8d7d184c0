// Cubilete: a veranda in Havana. A parrot comes to the perch for each die that is alike, and five make a band.

import { crown, member } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, tag } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, jump, leap, wobble } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import {
  box,
  CREAM,
  dice,
  disc,
  FINE_OUTLINE,
  GOLD,
  INK,
  line,
  RED,
  shape,
  tokens,
  words,
} from "../../kit/scenery.js";
import { range, set } from "../../lib/dom.js";
import { animate, pause } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

const [ACE, BAND] = [1, 5];
/** For each face from the ace down: the body and the wings. */
const FEATHERS = [
  ["#fffaf0", "#f3c657"],
  ["#e0402f", "#2f7fd0"],
  ["#3cae55", "#f3c657"],
  ["#2f7fd0", "#f3c657"],
  ["#f58a2e", "#3cae55"],
  ["#9a62c9", "#f57ab0"],
];
const TUNE = [523, 659, 784, 880, 1047];

/** @param {number} place @returns {Point} */
const perch = (place) => [204 + 40 * place, 136];

/** The positions of the dice that come nearest to five alike, aces among them. @param {number[]} thrown */
function alike(thrown) {
  const matching = (/** @type {number} */ face) =>
    [...thrown.keys()].filter((index) => thrown[index] === face || thrown[index] === ACE);
  return [2, 3, 4, 5, 6].map(matching).reduce((best, each) => (each.length > best.length ? each : best));
}

/** It grips the perch at 0,0, and wears its die. @param {number} face */
function parrot(face) {
  const [body, wings] = FEATHERS[face - 1];
  return [
    shape("M-7-8-3 38 1 22 5 32 7-8Z", wings, FINE_OUTLINE),
    shape("M-11-42C-24-32-21-10-14-4ZM11-42C24-32 21-10 14-4Z", wings, FINE_OUTLINE),
    shape("M-5-60l-6-13 9 6 2-11 4 11 7-6-4 13Z", wings, FINE_OUTLINE),
    shape("M-13-44C-16-68 16-68 13-44 19-20 14-2 0-2S-19-20-13-44Z", body, FINE_OUTLINE),
    line("M-6-51h0M6-51h0", "#fff", 9),
    line("M-5-51h0M5-51h0", INK, 3.5),
    shape("M-5-47q5-5 10 0Q4-39 0-36-4-39-5-47Z", "#ffb02e", FINE_OUTLINE),
    line("M-6-2v4M6-2v4", "#ffb02e", 4),
    dice([face], 0, -20, 24, "poker"),
  ];
}

/** @param {View} view */
function band({ thrown }) {
  const singers = alike(thrown);
  return range(BAND).map((place) =>
    place < singers.length
      ? actor(`parrot ${place}`, perch(place), ...parrot(thrown[singers[place]]))
      : disc(perch(place)[0], 139, 5, GOLD, FINE_OUTLINE),
  );
}

/** @param {View} view */
function chalkboard({ ladder, letters, hands }) {
  return ladder.flatMap(
    (/** @type {{dice: number[], points: number}} */ rung, /** @type {number} */ place) => {
      const seats = hands.filter(({ rank }) => rank[1] === -place).map((hand) => hand.seat);
      const y = 29 + 27 * place;
      return [
        seats.length > 0 && box([9, y - 12, 146, 24], "#fff3"),
        ...rung.dice.map((face, nth) =>
          words(21 + 19 * nth, y, letters[face - 1], 15, face === ACE ? "#ffc2d4" : CREAM, 18),
        ),
        words(142, y, rung.points, 17, GOLD),
        tokens(seats, 119, y, 28, 20),
      ];
    },
  );
}

/** @param {View} view @param {State} state */
function players({ hands, points, letters }, state) {
  return inRows(points.length, [2, 224, 396, 78], [33, 56]).map((spot, seat) => {
    const hand = hands.find((each) => each.seat === seat);
    if (!hand) return member(state, seat, spot, {});
    if (!hand.rank[0])
      return member(
        state,
        seat,
        spot,
        { mood: "sad" },
        set(tag(0, 10, "✕"), { role: "img", "aria-label": hand.name }),
      );
    const sign = tag(0, 10, `5×${letters[Math.max(...hand.dice) - 1]}`, hand.highest);
    return member(state, seat, spot, hand.highest ? { mood: "glad", with: [crown()] } : {}, sign);
  });
}

/** @type {Look["scene"]} */
const scene = (view, state) => [...chalkboard(view), ...band(view), ...players(view, state)];

/** @type {Moment} */
async function flyIn({ player: seat, thrown, faces }, stage, { redraw }) {
  redraw({ thrown });
  const [singers, kept] = [alike(thrown), thrown.length - faces.length];
  const newcomers = [...singers.keys()].filter((place) => singers[place] >= kept);
  const flights = newcomers.map(async (place, nth) => {
    const [x, y] = perch(place);
    const flight = {
      translate: [`${x + 150}px ${y - 190}px`, `${x}px ${y}px`],
      rotate: ["-50deg", "0deg"],
      scale: [0.4, 1],
    };
    await animate(findActor(stage, `parrot ${place}`), flight, 340 + 80 * nth, "ease-out");
    soundParts([{ pitch: TUNE[place], length: 0.14 }]);
  });
  await Promise.all(flights);
  if (singers.length === BAND) await Promise.all([dance(stage), react(stage, seat, true)]);
  else if (!newcomers.length)
    await Promise.all(singers.map((_, place) => wobble(findActor(stage, `parrot ${place}`), 7)));
}

/** Each sings its note, and then swings right round the perch. @param {SVGSVGElement} stage */
function dance(stage) {
  exclaim(stage, [284, 200], t("Five alike!"), GOLD, 28);
  const turns = range(BAND).map(async (place) => {
    const [bird, [x, y]] = [findActor(stage, `parrot ${place}`), perch(place)];
    await pause(130 * place);
    soundParts([0, 0.16].map((start) => ({ start, pitch: TUNE[place], length: 0.15 })));
    await jump(bird, 24);
    burst(stage, [x, y - 40], [RED, GOLD, "#3cae55"], { count: 5, fall: 70 });
    await leap(bird, [x, y], 700, { height: 0, turn: 720 });
  });
  return Promise.all(turns);
}

/** @type {Moment} */
async function applaud({ kind, player }, stage) {
  if (kind !== "won") return;
  sound("cheer");
  return react(stage, player, true, { with: [crown()] });
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    diceStyle: () => "poker",
    beforeLanding: applaud,
    afterLanding: flyIn,
  });
}
