// Cubilete: a veranda in Havana. A parrot comes to the perch for each die that is alike, and five make a band.

import { crown } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react } from "../../kit/line-up.js";
import { burst, findActor, jump, leap, pop, swing, wobble } from "../../kit/moments.js";
import { GOLD, RED } from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";
import { animate, pause } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { alike, BAND, perch, scene, wonBy } from "./band.js";

/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

const TUNE = [523, 659, 784, 880, 1047];

/** @type {Moment} */
async function flyIn({ player: seat, thrown, faces }, stage, { redraw }) {
  redraw({ thrower: seat, thrown, mid_turn: true });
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
  if (singers.length === BAND) await dance(stage, seat);
  else if (!newcomers.length)
    await Promise.all(singers.map((_, place) => wobble(findActor(stage, `parrot ${place}`), 7)));
}

/** Each sings its note, and then swings right round the perch. @param {SVGSVGElement} stage @param {number} seat */
function dance(stage, seat) {
  const turns = range(BAND).map(async (place) => {
    const [bird, [x, y]] = [findActor(stage, `parrot ${place}`), perch(place)];
    await pause(130 * place);
    soundParts([0, 0.16].map((start) => ({ start, pitch: TUNE[place], length: 0.15 })));
    await jump(bird, 24);
    burst(stage, [x, y - 90], [RED, GOLD, "#3cae55"], { count: 6, fall: 120 });
    await leap(bird, [x, y], 650, { height: 0, turn: 360 });
  });
  const rumba = swing(findActor(stage, `seat ${seat}`), [0, -12, 12, -12, 12, -12, 12, 0], 1450);
  return Promise.all([...turns, rumba, pop(findActor(stage, "sign"))]);
}

/** @type {Moment} */
async function applaud({ kind, player }, stage, { view, redraw }) {
  if (kind !== "won") return;
  redraw(wonBy(player, view));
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
