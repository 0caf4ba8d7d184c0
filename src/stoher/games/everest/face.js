// Everest: twelve camps on the way up and twelve on the way down. A tap on a camp chooses its number.

import { diceTable } from "../../kit/dice-table.js";
import { actor } from "../../kit/moments.js";
import {
  box,
  CREAM,
  disc,
  GOLD,
  INK,
  line,
  OUTLINE,
  pressable,
  shape,
  token,
  words,
} from "../../kit/scenery.js";
import { range, set } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { climb, climbers, SUMMIT, snowball, summitFlag } from "./climbers.js";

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

/** Base camp says whose numbers these are. @param {number} seat @param {string} name @param {number} points */
const tent = (seat, name, points) => [
  shape("M200 246l42 58h-84Z", "var(--seat)", { "data-seat": seat, ...OUTLINE }),
  token(seat, 200, 273, 22),
  box([156, 287, 88, 33], "#1d2238"),
  words(200, 296, name, 14, CREAM, 84),
  words(200, 311, `${points}/${2 * SUMMIT}`, 14, GOLD),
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
    const climber = (state.actions.length ? state.to_move : (view.thrower ?? state.to_move)) ?? 0;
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
        ...(nth < 0
          ? planted(climber)
          : [
              disc(0, 0, 19, picked ? "#35d97e" : open ? GOLD : CREAM, OUTLINE),
              words(0, 0, number, 19, INK),
            ]),
      );
      if (!picked && !open) return drawn;
      const toggle = () =>
        table.listening() &&
        choose(picked ? chosen.toSpliced(chosen.indexOf(number), 1) : [...chosen, number]);
      return set(pressable(drawn, `${number}-${nth}`, String(number), toggle), { "aria-pressed": picked });
    });
    return [
      summitFlag(view),
      ...climbers(view, state.to_move),
      ...tent(climber, state.names[climber], view.points[climber]),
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
