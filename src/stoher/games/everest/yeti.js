// A friendly yeti, who leans over the mountain's shoulder to watch, cheers the climbers on, and throws snowballs.

import { actor, findActor, swing } from "../../kit/moments.js";
import { disc, INK, line, shape } from "../../kit/scenery.js";
import { fill } from "../../lib/dom.js";

/** @typedef {keyof typeof MOUTHS} Mood */

const [FUR, SKIN, BLUSH] = ["#f8faff", "#8fc3f0", "#f4a096"];
const EDGE = { stroke: "#34467c", "stroke-width": 2.5, "stroke-linejoin": "round" };
const MOUTHS = {
  curious: "M-14 13q14 5 28 0-3 12-14 12t-14-12Z",
  glad: "M-19 10q19 5 38 0-3 21-19 21t-19-21Z",
};
/** Its lower edge follows the ridge, behind which the yeti stands. */
const BODY =
  "M268 106l-2-14 9 2-1-14 11 1Q310 60 360 84l14-2-2 10 14 4-6 9 13 10-8 6 11 16-9 3 8 20-9 1 4 22-9-1 1 24-8-3-5 22L337 178 301 138Z";
const HEAD =
  "M-44 14l-9-3 7-10-7-9 10-4-3-12 12-1 1-12 13 2 4-12 11 7 8-13 6 13 12-6 2 12 13-1-1 12 11 3-4 11 10 6-7 8 6 11-10 2-1 13-11-2-5 12-11-5-11 9-9-9-12 5-4-12-12 1Z";
/** Where its snowballs come from. @type {Point} */
export const PAW = [252, 30];

/** @param {Mood} mood */
function head(mood) {
  const eyes = [-13, 13].flatMap((x) =>
    mood === "glad"
      ? [line(`M${x - 6}-5q6-10 12 0`, INK, 3)]
      : [disc(x, -8, 8.5, "#fff"), disc(x - 2, -6, 5, INK), disc(x - 3.5, -8, 1.7, "#fff")],
  );
  return [
    shape(HEAD, FUR, EDGE),
    shape("M0-19C20-32 35-18 33 4 33 26 18 34 0 34S-33 26-33 4C-35-18-20-32 0-19Z", SKIN),
    ...eyes,
    line("M-25 7h0M25 7h0", BLUSH, 10),
    line("M-3 4h6", EDGE.stroke, 6),
    shape(MOUTHS[mood], "#8c2f2a"),
    shape("M-7 13.5h6.5v6H-7ZM.5 13.5H7v6H.5Z", "#fff"),
  ];
}

/** @param {Mood} mood */
export function yeti(mood) {
  const arm = [
    shape("M2 14l-16-2 2-6-14-8 4-4-11-14 5-2-5-16 24-8 4 18 17 14Z", FUR, EDGE),
    disc(-22, -46, 15, FUR, EDGE),
    disc(-22, -43, 7, SKIN),
    line("M-30-51h0M-23-55h0M-15-52h0", SKIN, 5),
  ];
  return [actor("paw", [286, 92], ...arm), shape(BODY, FUR, EDGE), actor("yeti", [338, 58], ...head(mood))];
}

/** It laughs and waves. @param {SVGSVGElement} stage */
export function wave(stage) {
  swing(fill(findActor(stage, "yeti"), ...head("glad")), [0, -8, 6, 0], 450);
  return swing(findActor(stage, "paw"), [0, 16, -30, 10, 0], 450);
}
