// General: a score sheet on a parade ground. The totals are a procession, and five of a kind are driven past in state.

import { box, CREAM, disc, GOLD, line, OUTLINE, RED, shape } from "../../kit/scenery.js";
import { sheetFace } from "../../kit/sheet-face.js";

/** @type {import("../../kit/sheet-moments.js").Float} */
const carriage = (load) => [
  line("M-122 0V-110M130 0V-110", "#553418", 4),
  shape("M-122-110l-48 16 48 16ZM130-110l-48 16 48 16Z", RED, OUTLINE),
  line("M-122-113h0M130-113h0", GOLD, 11),
  ...load,
  box([-130, -2, 268, 30], "#2166b5", OUTLINE),
  shape(`M-130-2${"q16.75 30 33.5 0".repeat(8)}Z`, GOLD, OUTLINE),
  ...[-86, 94].flatMap((x) => [
    disc(x, 34, 22, RED, OUTLINE),
    line(`M${x - 15} 34h30m-15-15v30`, GOLD, 3),
    disc(x, 34, 6, GOLD, OUTLINE),
  ]),
];

const banner = () => [
  line("M-62 14V-150", "#553418", 9),
  shape("M-58-142H84l-26 37 26 37H-58Z", CREAM, { stroke: RED, "stroke-width": 7 }),
  shape("M110 14l62-84 62 84Z", "#e9dcb4", OUTLINE),
  shape("M154 14l18-50 18 50Z", "#553418"),
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return sheetFace(root, table, new URL("setting.svg", import.meta.url), carriage, banner);
}
