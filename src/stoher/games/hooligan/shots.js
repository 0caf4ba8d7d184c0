// Hooligan's moments: a shot makes a hole, and at the end of the turn the window shatters, or the shot bounces back.

import { react, restyle } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, leap, pop, swing, wobble } from "../../kit/moments.js";
import { CREAM, disc, edgedDice, FINE_OUTLINE, INK, line, shape } from "../../kit/scenery.js";
import { fill, range } from "../../lib/dom.js";
import { animate, pause } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { aftermath, CLOSE_UP, closeUp, GLASS, HOLES, LIME, MIDDLE, matches, placeOf } from "./house.js";

/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/figure.js").Manner} Manner */

/** @type {Point} */
export const HOOLIGAN = [58, 320];
/** @type {Point} */
const CATAPULT = [114, 232];
/** @type {Point} */
const HEAD = [58, 184];
const SHARDS = 14;
const STROKES_OF_H = ["M-44-78q6 80-14 156", "M58-84Q42 0 48 74", "M-84 12 92-12"];
const TINKLE = [3300, 5200, 4100, 6100, 3700, 5600, 4600].map((pitch, index) => ({
  start: 0.06 * index,
  pitch,
  length: 0.2,
  noise: 14,
  loudness: 9 - index,
}));

const cap = () => shape("M-14-47a14.5 13 0 0 1 28-1ZM-13-47q-10-3-11 3 8 1 14-3Z", "#3a3f55", FINE_OUTLINE);

/** @param {Manner["mood"]} mood @returns {Manner} */
export const capped = (mood) => ({ mood, with: [cap()] });

/** @returns {Manner} */
export const armed = () => ({
  pose: "reach",
  with: [
    cap(),
    line("M19-41q6 9 13 0", "#e5563f", 1.8),
    line("M24-19l1-11q-7-3-6-12m6 12q8-3 7-12", INK, 4.6),
    line("M24-19l1-11q-7-3-6-12m6 12q8-3 7-12", "#f0c985", 2.8),
  ],
});

/** The hooligan leans back, and lets fly. @param {SVGSVGElement} stage @param {number} seat @param {SVGElement} missile @param {(shot: SVGGElement) => Promise<unknown>} fly */
function sling(stage, seat, missile, fly) {
  swing(findActor(stage, `seat ${seat}`), [0, -14, 7, 0], 300);
  return briefly(stage, CATAPULT, missile, async (shot) => {
    await leap(shot, [CATAPULT[0] - 36, CATAPULT[1] + 14], 120, { height: 0 });
    sound("pop");
    await fly(shot);
  });
}

/** @param {SVGSVGElement} stage @param {number} seat @param {string} name @param {number} before How many holes it has. @param {number} count */
function shoot(stage, seat, name, before, count) {
  const shots = range(count).map(async (nth) => {
    const [x, y] = HOLES[before + nth].map((offset, axis) => MIDDLE[axis] + offset);
    await pause(220 * nth);
    await sling(stage, seat, edgedDice([Number(name)], 0, 0, 40), (shot) =>
      leap(shot, [x, y], 280, { height: 70, turn: 360 }),
    );
    soundParts(TINKLE.slice(0, 3));
    const hits = Array(before + nth + 1).fill(Number(name));
    burst(stage, [x, y], [GLASS, "#fff"], { count: 10, reach: 55, fall: 70 });
    await swing(fill(findActor(stage, "close-up"), ...closeUp(name, hits)), [0, 3, -2, 0], 260);
  });
  return Promise.all(shots);
}

/** The pane flies apart in wedges. @param {SVGSVGElement} stage */
function shatter(stage) {
  soundParts(TINKLE);
  /** @param {number} nth */
  const onRim = (nth) => {
    const angle = (2 * Math.PI * nth) / SHARDS;
    return [Math.cos(angle) * CLOSE_UP[0], Math.sin(angle) * CLOSE_UP[1]];
  };
  const shards = range(SHARDS).map((nth) => {
    const [x, y] = onRim(nth + 0.5).map((length) => 0.6 * length);
    const corners = [[0, 0], onRim(nth), onRim(nth + 1)].map(([across, down]) => [across - x, down - y]);
    const shard = shape(`M${corners.join(" ")}Z`, GLASS, { stroke: "#fff", "stroke-width": 2.5 });
    return briefly(stage, [MIDDLE[0] + x, MIDDLE[1] + y], shard, (part) =>
      Promise.all([
        leap(part, [MIDDLE[0] + 3 * x, 330], 800, { height: 110 - y, turn: 4 * x }),
        animate(part, { scale: [1, 0.4], opacity: [1, 1, 1, 0] }, 800),
      ]),
    );
  });
  return Promise.all(shards);
}

/** The shutters close, and a last shot comes back off them. @param {SVGSVGElement} stage @param {number} seat */
async function rebound(stage, seat) {
  await sling(stage, seat, disc(0, 0, 15, "#aab4bd", FINE_OUTLINE), async (shot) => {
    await leap(shot, MIDDLE, 240, { height: 30, turn: 180 });
    sound("knock");
    await leap(shot, HEAD, 480, { height: 130, turn: -540 });
  });
  sound("thud");
  const hooligan = restyle(stage, seat, capped("startled"));
  exclaim(stage, [70, 140], t("Oops!"), CREAM, 36);
  await Promise.all([wobble(hooligan, 18), burst(stage, HEAD)]);
}

/** A huge H is sprayed across the house. @param {SVGSVGElement} stage */
function spray(stage) {
  return briefly(stage, MIDDLE, null, async (letter) => {
    const [edges, paint] = [actor("edges", [0, 0]), actor("paint", [0, 0])];
    letter.append(edges, paint);
    for (const stroke of STROKES_OF_H) {
      const coats = [edges.appendChild(line(stroke, INK, 36)), paint.appendChild(line(stroke, LIME, 26))];
      sound("whoosh");
      await Promise.all(coats.map((coat) => animate(coat, { strokeDasharray: ["0 190", "190 190"] }, 220)));
    }
    sound("cheer");
    await pop(letter);
  });
}

/** From its place in the house to the close-up. @param {string} name */
function approach(name) {
  const translate = [placeOf(name), MIDDLE].map(([x, y]) => `${x}px ${y}px`);
  return translate.map((point, index) => ({ translate: point, scale: index ? "1" : "0.32 0.45" }));
}

/** @type {Moment} */
async function declare({ player: seat, box }, stage, { view, redraw }) {
  const name = box.toLowerCase();
  redraw({ declared: name, thrown: name === "h" ? view.thrown : [] });
  await animate(findActor(stage, "close-up"), approach(name), 260, "ease-out");
  await shoot(stage, seat, name, 0, matches(name, view.thrown));
}

/** @type {Moment} */
async function endTurn({ player: seat }, stage, { view: { declared: name, sheets }, redraw }) {
  const { [name]: score, ...others } = sheets[seat];
  // The event's view has the box filled, but the window is still to be broken.
  redraw({ sheets: Object.assign([...sheets], { [seat]: others }) });
  await (score && name === "h" ? spray(stage) : pause(150));
  fill(findActor(stage, "close-up"), ...aftermath(score));
  await (score
    ? Promise.all([shatter(stage), react(stage, seat, true, capped("glad"))])
    : rebound(stage, seat));
  redraw({ sheets });
  restyle(stage, seat, capped(score ? "glad" : "sad"));
  await briefly(stage, MIDDLE, null, (shrinking) =>
    animate(fill(shrinking, ...aftermath(score)), approach(name).reverse(), 260, "ease-in"),
  );
}

/** @type {Moment} */
export async function declareOrEnd(event, stage, story) {
  if (event.kind === "declare") await declare(event, stage, story);
  if (event.kind === "turn-over") await endTurn(event, stage, story);
}

/** @type {Moment} */
export async function shootMatches({ player: seat, faces, aside }, stage, { view: { declared } }) {
  await shoot(stage, seat, declared, aside.length, matches(declared, faces));
}
