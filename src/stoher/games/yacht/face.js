// Yacht: a score sheet on deck. The totals are a regatta, and five of a kind sail past.

import { box, CREAM, line, OUTLINE, RED, shape } from "../../kit/scenery.js";
import { sheetFace } from "../../kit/sheet-face.js";

/** @type {import("../../kit/sheet-moments.js").Float} */
const yacht = (load) => [
  line("M-10 0V-150", "#553418", 5),
  shape("M-16-144C-40-110-80-76-104-52h88ZM-3-132c40 22 70 50 84 80H-3Z", CREAM, OUTLINE),
  shape("M-66-92h50v16h-66ZM-8-152l30 7-30 8Z", RED, OUTLINE),
  ...load,
  shape("M-140-2H150L112 36H-118Z", "#8a4f26", OUTLINE),
  line("M-134 7H138", CREAM, 4),
  line(`M-190 38q13 12 26 0${"t26 0".repeat(13)}`, "#2b96c4", 16),
];

const buoy = () => [
  line("M0-70V-10", "#553418", 9),
  shape("M-34 22-18-34h36L34 22Z", RED, OUTLINE),
  line("M-23-8h46", CREAM, 14),
  box([-58, -140, 116, 70], CREAM, { rx: 14, ...OUTLINE }),
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return sheetFace(root, table, new URL("setting.svg", import.meta.url), yacht, buoy);
}
