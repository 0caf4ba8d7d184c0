// Centennial: the track from 1 up to 12, and back again.

import { diceTable } from "../kit/dice-table.js";
import { backdrop, CREAM, disc, GOLD, INK, line, OUTLINE, tokens, words } from "../kit/scenery.js";
import { range } from "../lib/dom.js";

/** Two rows out and two rows back, as a snake. @param {number} step From 0, the start. @returns {Point} */
function square(step) {
  const [row, along] = [Math.floor(step / 6), step % 6];
  return [40 + 64 * (row % 2 ? 5 - along : along), 44 + 77 * row];
}

/** @type {import("../kit/dice-table.js").Look["scene"]} */
const scene = (view, state) => [
  backdrop("#a3486b"),
  line(`M${range(24).map(square).join(" ")}`, "#f3c9d6", 12),
  ...["→", ...view.track].flatMap((number, step) => {
    const [x, y] = square(step);
    const here = [...view.points.keys()].filter((seat) => view.points[seat] === step);
    const wanted = state.to_move !== null && view.points[state.to_move] + 1 === step;
    return [
      disc(x, y, wanted ? 29 : 25, wanted ? GOLD : step > 12 ? "#cfe3f7" : CREAM, OUTLINE),
      words(x, y - (here.length ? 9 : 0), step === 23 ? "1 ⚑" : number, here.length ? 17 : 24, INK, 46),
      tokens(here, x, y + 17, 62, 28),
    ];
  }),
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, { scene });
}
