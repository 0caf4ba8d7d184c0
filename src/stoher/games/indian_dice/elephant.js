// The elephant, which stands in the river and spouts a fountain from its trunk.

import { actor } from "../../kit/moments.js";
import { CREAM, dice, disc, GOLD, INK, line, OUTLINE, shape, words } from "../../kit/scenery.js";
import { set } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const [HIDE, SHADOW, PINK] = ["#aeb2cc", "#8b90b0", "#f2b3c2"];
export const [PLUM, WATER, FOAM] = ["#8a1a4e", "#7fd6f0", "#effbff"];
/** @type {Point} */
export const TRUNK_TIP = [274, 256];

const HEAD_AND_TRUNK =
  "M150 140C146 78 244 72 246 146 247 190 232 226 238 262 241 282 263 282 263 260H285C288 312 218 314 209 266 205 242 206 218 200 200 170 202 152 176 150 140Z";

/** @param {boolean} isGlad @param {import("../../lib/dom.js").Child[]} onItsBlanket */
export function elephant(isGlad, ...onItsBlanket) {
  return [
    shape("M54 250v56q18 8 36 0v-56ZM112 250v56q18 8 36 0v-56Z", SHADOW, OUTLINE),
    line("M14 176Q0 200 5 236", INK, 3),
    shape("M5 230q9 12 0 22-8-10 0-22Z", INK),
    shape(
      "M18 312C20 270 8 240 9 190 10 70 190 66 192 180 194 230 180 270 184 312q-23 9-46 0l-3-42q-34 10-68 0l-3 42q-23 9-46 0Z",
      HIDE,
      OUTLINE,
    ),
    line("M29 309h0m12 2h0m12-2h0M149 309h0m12 2h0m12-2h0", CREAM, 9),
    line("M20 290q22 7 44 0M138 290q22 7 44 0", GOLD, 5),
    set(line("M24 254q62 18 124 0", GOLD, 9), { "stroke-dasharray": "0 12.5" }),
    shape("M21 132Q76 74 150 106V246q-64 18-129 0Z", PLUM, { stroke: GOLD, "stroke-width": 4 }),
    ...onItsBlanket,
    dice([1], 47, 231, 19),
    words(61, 231, t("is wild"), 15, CREAM, 80, "start"),
    shape(HEAD_AND_TRUNK, HIDE, OUTLINE),
    line("M222 222q7 3 14 0M222 238q7 3 14 0M223 254q7 2 13-1", SHADOW, 2.5),
    shape("M260 253h28q3 9-4 10h-20q-7-1-4-10Z", PINK, OUTLINE),
    shape("M184 94q30-12 50 14l-14 14q-14-20-36-28Z", PLUM, { stroke: GOLD, "stroke-width": 3 }),
    actor(
      "ear",
      [184, 140],
      shape("M2-32C-22-62-44-30-38 4-36 34-20 62-6 38Q8 10 2-32Z", SHADOW, OUTLINE),
      shape("M-5-22C-20-40-32-20-28 4-27 22-19 38-12 26Q-2 4-5-22Z", PINK),
    ),
    disc(204, 166, 9, PINK),
    ...(isGlad
      ? [line("M207 145q9-14 18 0", INK, 3.5)]
      : [disc(216, 141, 11, "#fff", OUTLINE), disc(219, 139, 6, INK), disc(221, 137, 2, "#fff")]),
    line("M188 180q8 12 22 8", INK, 2.5),
    shape("M208 181q18 20 44 6-12 30-48 5Z", CREAM, OUTLINE),
    line("M6 316q18 9 36 2 18 7 36-2M124 316q18 9 36 2 18 7 36-2", FOAM, 4),
  ];
}

/** From the trunk up to this level. @param {number} top */
export function fountain(top) {
  const [x, y] = TRUNK_TIP;
  const height = y - top;
  const foam =
    "M-26 14a9 9 0 0 1-2-17 12 10 0 0 1 18-4 13 9 0 0 1 20 0 12 10 0 0 1 18 4 9 9 0 0 1-2 17 15 9 0 0 1-26 1 15 9 0 0 1-26-1Z";
  const edge = { stroke: "#2a86b0", "stroke-width": 2 };
  return [
    actor(
      "jet",
      TRUNK_TIP,
      shape(`M-8 0Q-8 ${-0.7 * height}-20 ${-height}H20Q8 ${-0.7 * height} 8 0Z`, WATER, edge),
      set(line(`M-2-4L-5 ${-height}M3-14L6 ${-height}`, FOAM, 2.5), { "stroke-dasharray": "18 12" }),
    ),
    actor("foam", [x, top], shape(foam, FOAM, edge), line("M-32 24v3M32 24v3M-24 34v3M25 36v3", FOAM, 5)),
  ];
}
