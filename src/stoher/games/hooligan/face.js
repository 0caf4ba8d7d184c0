// Hooligan: a tap on a tin or a window declares it, and each die that counts is a shot of paint at the window.

import { diceTable } from "../../kit/dice-table.js";
import { react, restyle, standing } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, leap, pop, wobble } from "../../kit/moments.js";
import { at, disc, GREEN, INK, line, OUTLINE, pressable, tappable } from "../../kit/scenery.js";
import { range, set } from "../../lib/dom.js";
import { animate, pause } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { cellOf, LIME, matches, recipe, STRAIGHT, sheets, splash, tin } from "./wall.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */

/** @type {Point} */
const CATAPULT = [116, 272];
/** @type {Point} */
const HEAD = [84, 262];
const STROKES_OF_H = ["M-44-78q6 80-14 156", "M58-84Q42 0 48 74", "M-84 12 92-12"];

/** @returns {import("../../kit/figure.js").Manner} */
const armed = () => ({
  pose: "reach",
  with: [
    line("M18-39 8-27l22-12", "#e5563f", 1.5),
    line("M24-20v-9q-7-3-6-11m6 11q7-3 6-11", INK, 5),
    line("M24-20v-9q-7-3-6-11m6 11q7-3 6-11", "#f0c985", 2.6),
  ],
});

/** @param {number} seat */
const pellet = (seat) => disc(0, 0, 7, "var(--seat)", { "data-seat": seat, ...OUTLINE });

/** @param {SVGSVGElement} stage @param {View} view @param {number} seat @param {string} name @param {number} count */
function shoot(stage, view, seat, name, count) {
  const target = cellOf(view, seat, name);
  const shots = range(count).map(async (nth) => {
    await pause(120 * nth);
    await briefly(stage, CATAPULT, pellet(seat), async (shot) => {
      await leap(shot, target, 300, { height: 40 });
      shot.replaceChildren(splash(seat));
      sound("pop");
      await animate(shot, { scale: [0.5, 1.5], opacity: [1, 1, 0] }, 200);
    });
  });
  return Promise.all(shots);
}

/** A shot goes straight up, and comes straight down. @param {SVGSVGElement} stage @param {number} seat */
async function backfire(stage, seat) {
  sound("whoosh");
  await briefly(stage, CATAPULT, pellet(seat), (shot) => leap(shot, HEAD, 700, { height: 190 }));
  sound("splash");
  const hooligan = restyle(stage, seat, { mood: "sad", with: [at(0, -59, 0.7, splash(seat))] });
  await Promise.all([wobble(hooligan), burst(stage, HEAD), exclaim(stage, [150, 250], t("Oops!"))]);
}

/** A huge H is sprayed across the wall. @param {SVGSVGElement} stage @param {number} seat */
function sign(stage, seat) {
  return briefly(stage, [215, 165], null, async (letter) => {
    const [edges, paint] = [actor("edges", [0, 0]), actor("paint", [0, 0])];
    letter.append(edges, paint);
    for (const stroke of STROKES_OF_H) {
      const coats = [edges.appendChild(line(stroke, INK, 36)), paint.appendChild(line(stroke, LIME, 26))];
      sound("whoosh");
      await Promise.all(coats.map((coat) => animate(coat, { strokeDasharray: ["0 190", "190 190"] }, 260)));
    }
    sound("cheer");
    await Promise.all([
      pop(letter),
      react(stage, seat, true),
      burst(stage, [215, 150], [LIME, "#fff"], { count: 24, reach: 130 }),
      exclaim(stage, [345, 160], `+${STRAIGHT}`, LIME, 34),
    ]);
  });
}

/** @type {Moment} */
async function declareOrEnd({ kind, player: seat, box }, stage, { view }) {
  if (kind === "declare") await shoot(stage, view, seat, box, matches(box, view.thrown));
  if (kind !== "turn-over") return;
  if (!view.sheets[seat][view.declared]) return backfire(stage, seat);
  if (view.declared === "h") return sign(stage, seat);
  await Promise.all([pop(findActor(stage, `cell ${seat} ${view.declared}`)), react(stage, seat, true)]);
}

/** @type {Moment} */
async function paint({ player: seat, faces }, stage, { view }) {
  await shoot(stage, view, seat, view.declared, matches(view.declared, faces));
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  /** @type {Look["scene"]} */
  function scene(view, state) {
    const tins = view.boxes.map((/** @type {string} */ name) => {
      const action = `declare ${name}`;
      const isOpen = state.actions.includes(action);
      const drawn = set(tin(view, name, isOpen), { "data-declares": action });
      const label = t("Throw for {box}", { box: name.toUpperCase() });
      return isOpen ? pressable(drawn, action, label, () => table.play(action)) : drawn;
    });
    const seat = state.to_move ?? state.winners[0] ?? 0;
    const manner = state.winners.includes(seat) ? { mood: /** @type {const} */ ("glad") } : armed();
    const house = sheets(view, state.to_move, (name, pane) => {
      const action = `declare ${name}`;
      return state.actions.includes(action) ? tappable(pane, () => table.play(action)) : pane;
    });
    return [...tins, ...house, recipe(), standing(seat, [84, 320], 1.25, manner)];
  }

  /** @param {string} action */
  const tinOf = (action) => root.querySelector(`[data-declares="${action}"]`);

  const face = diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: declareOrEnd,
    afterLanding: paint,
  });
  return {
    ...face,
    anticipate(action) {
      const declared = tinOf(action)?.firstElementChild;
      if (!declared) return face.anticipate(action);
      set(declared, { fill: GREEN });
    },
    offers: () => face.offers().map((offer) => ({ ...offer, quiet: offer.action === "keep" })),
    hint(action) {
      face.hint(action);
      tinOf(action)?.classList.add("hinted");
    },
  };
}
