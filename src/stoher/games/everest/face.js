// Everest: twelve camps on the way up and twelve on the way down. A tap on a camp chooses its number.

import { starOf } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { figure } from "../../kit/figure.js";
import { actor } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  FINE_OUTLINE,
  GOLD,
  INK,
  line,
  OUTLINE,
  pressable,
  RED,
  shape,
  words,
} from "../../kit/scenery.js";
import { range, set } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { climb, climbers, SUMMIT, snowball, summitFlag } from "./climbers.js";
import { yeti } from "./yeti.js";

/** Where the camps from 1 to 12 are: how far from the middle, and how far down. */
const CAMPS = [
  [150, 292],
  [108, 292],
  [66, 292],
  [128, 250],
  [86, 250],
  [44, 250],
  [106, 208],
  [64, 208],
  [22, 208],
  [64, 166],
  [22, 166],
  [22, 124],
];

/** A number that is crossed out becomes a flag in the snow. @param {number} seat */
const planted = (seat) => [
  shape("M-15 16q15-14 30 0Z", "#dbe8ff"),
  line("M-7 12v-28", INK, 2.5),
  shape("M-6-16l22 8-22 8Z", "var(--seat)", { "data-seat": seat, stroke: "#fff", "stroke-width": 1.5 }),
];

/** A number to cross out is a hut, with a red roof on the way up and a blue one on the way down. @param {number} number @param {number} side @param {string} walls */
const hut = (number, side, walls) => [
  shape("M-17 18V-6L0-18 17-6V18Z", walls, OUTLINE),
  shape("M-20-2V-9L0-21 20-9v7L0-12Z", side ? "#2c6fc4" : RED, FINE_OUTLINE),
  line("M-12-14 0-21l12 7M-17 19.5H17", "#fff", 3.5),
  words(0, 6, number, 19, INK, 31),
];

/** At base camp stands the player whose numbers these are. @param {number} seat @param {State} state @param {number} points */
const baseCamp = (seat, { names, winners }, points) => [
  at(
    200,
    293,
    1.15,
    figure(seat, { mood: winners.includes(seat) ? "glad" : "plain", pose: "rest", with: climbingKit() }),
  ),
  box([156, 291, 88, 31], "#1d2238"),
  words(200, 299, names[seat], 14, CREAM, 84),
  words(200, 314, `${points}/${2 * SUMMIT}`, 14, GOLD),
];

/** A woolly hat with goggles, and an ice axe. */
const climbingKit = () => [
  shape("M-14-46q1-12 14-12t14 12q-14-5-28 0Z", CREAM, FINE_OUTLINE),
  line("M-4-51h4M5-51h4", "#2c6fc4", 5),
  line("M14-4l8-20", "#6b4020", 2.5),
  line("M14-25q9-3 16 6", "#dfe6ea", 3),
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  /** @type {number[]} */
  let chosen = [];
  /** @type {string[]} */
  let actions = [];

  /** @param {number[]} numbers */
  const written = (numbers) => ["cross", ...numbers.toSorted((one, other) => one - other)].join(" ");

  /** @param {number[]} numbers */
  function choose(numbers) {
    chosen = numbers;
    face.redrawScene();
    table.reoffer();
  }

  /** @type {import("../../kit/dice-table.js").Look["scene"]} */
  function scene(view, state) {
    const climber = state.actions.length || state.over ? starOf(state) : (view.thrower ?? starOf(state));
    const camps = range(24).map((index) => {
      const [number, side] = [1 + (index % 12), Math.floor(index / 12)];
      // 0 for the first of this number's camps that is still to cross out.
      const nth = side - (2 - view.left[climber][number - 1]);
      const picks = chosen.filter((other) => other === number).length;
      const [picked, open] = [
        nth >= 0 && nth < picks,
        nth === picks && state.actions.includes(written([...chosen, number])),
      ];
      const [across, y] = CAMPS[number - 1];
      const drawn = actor(
        `camp ${number} ${side}`,
        [200 + (side ? across : -across), y],
        ...(nth < 0 ? planted(climber) : hut(number, side, picked ? "#35d97e" : open ? GOLD : CREAM)),
      );
      if (!picked && !open) return drawn;
      const toggle = () =>
        table.listening() &&
        choose(picked ? chosen.toSpliced(chosen.indexOf(number), 1) : [...chosen, number]);
      return set(pressable(drawn, `${number}-${nth}`, String(number), toggle), { "aria-pressed": picked });
    });
    return [
      ...yeti(state.over ? "glad" : "curious"),
      summitFlag(view),
      ...climbers(view, state.to_move),
      ...baseCamp(climber, state, view.points[climber]),
      ...camps,
    ];
  }

  const face = diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: climb,
    afterLanding: snowball,
  });
  return {
    ...face,
    draw(state) {
      [chosen, actions] = [[], state.actions];
      face.draw(state);
    },
    act(event, next) {
      chosen = [];
      return face.act(event, next);
    },
    offers: () =>
      actions.includes("roll")
        ? face.offers()
        : [{ action: chosen.length ? written(chosen) : "", label: t("Cross out") }],
    hint: (action) => choose(action.split(" ").slice(1).map(Number)),
  };
}
