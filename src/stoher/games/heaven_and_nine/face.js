// Heaven and Nine: each suit is a dragon kite. The banker's throw brings one near, and the others fly their kites up to it.

import { bettor, shrug } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, tag } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, jump, leap, pop, viewAfter, wobble } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { at, CREAM, GOLD, INK, inColourOf, line, OUTLINE, RED, shape } from "../../kit/scenery.js";
import { set, svg } from "../../lib/dom.js";
import { within } from "../../lib/geometry.js";
import { animate, pause, pointOf } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { dragon, linkAt } from "./dragon.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("./dragon.js").Link} Link */

const GRASS = 298;
/** The two dragons' heights until the banker throws, and then where the near one and the far one fly. */
const [SIDE_BY_SIDE, NEAR, FAR] = [[54, 144], { point: [0, 112], scale: 1 }, { point: [8, 14], scale: 0.3 }];

/** @param {View} view */
const bankOf = (view) => view.hands.find(({ seat }) => seat === view.banker);

/** The banker stands first. @param {View} view @param {number} seat */
function spotOf({ bets, banker }, seat) {
  const places = inRows(bets.length, [24, GRASS - 88, 352, 88], [36, 72], 1.2);
  return places[(seat - banker + bets.length) % bets.length];
}

/** Where a throw is on the near dragon. @param {View} view @param {number[]} rank @returns {Point} */
function placeOf(view, [suit, place]) {
  const [x, y] = linkAt(view.suits[suit], -place);
  return [x, y + NEAR.point[1]];
}

/** @param {number} seat @param {number} count Of the players. */
function kite(seat, count) {
  const sail = inColourOf(seat, shape("M0-20 17 0 0 23-17 0Z", "currentColor", OUTLINE));
  const emblem = at(0, 0, 0.75, svg("use", { class: "emblem", href: `#symbol-${seat}` }));
  const tail = [
    line("M0 23q-8 8 0 14t-2 14", INK, 1.2),
    shape("M-9 28l10 6v-7l-10 7ZM-3 40l10 6v-7l-10 7Z", GOLD),
  ];
  return set(at(0, 0, count > 6 ? 0.75 : 1, ...tail, sail, emblem), { class: "figure", "data-seat": seat });
}

/** A kite flies under its throw. Those of equal throws are fanned out. @param {View} view @param {import("../../kit/dice-table.js").Hand} hand */
function flying(view, hand) {
  const { seat, rank } = hand;
  const equals = view.hands.filter((other) => `${other.rank}` === `${rank}`);
  const [across, down] = placeOf(view, rank);
  /** @type {Point} */
  const point = [across + 14 * equals.indexOf(hand), down + 56];
  const { x, y, scale } = spotOf(view, seat);
  const string = line(`M${x + 21 * scale} ${y - 37 * scale}L${point}`, "#33415599", 1.2);
  return [
    actor(`string ${seat}`, [0, 0], string),
    actor(`kite ${seat}`, point, kite(seat, view.bets.length)),
  ];
}

/** @param {View} view @param {number} suit */
function suitInTheSky(view, suit) {
  const bank = bankOf(view);
  const toBeat = bank?.rank[0] === suit ? -bank.rank[1] : undefined;
  const parted = toBeat === undefined ? FAR : NEAR;
  const flight = bank ? parted : { point: [0, SIDE_BY_SIDE[suit]], scale: 1 };
  const [x, y] = flight.point;
  const drawn = actor(`dragon ${suit}`, [x, y], ...dragon(view.suits[suit], suit, toBeat));
  drawn.style.scale = String(flight.scale);
  return drawn;
}

/** The suits' names, or that of the throw to beat. @param {View} view */
function signs(view) {
  const bank = bankOf(view);
  if (!bank) return [t("Civil"), t("Military")].map((name, suit) => tag(50, SIDE_BY_SIDE[suit] - 32, name));
  const [x] = placeOf(view, bank.rank);
  return [tag(within(x, 100, 300), NEAR.point[1] - 74, bank.name, true)];
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const players = [...view.bets.keys()].map((seat) => {
    const isFlying = view.hands.some((hand) => hand.seat === seat);
    return bettor(state, seat, spotOf(view, seat), view.bets[seat], { pose: isFlying ? "wave" : "rest" });
  });
  const [banker, neighbour] = [0, 1].map((nth) => spotOf(view, view.banker + nth));
  return [
    suitInTheSky(view, 0),
    suitInTheSky(view, 1),
    ...signs(view),
    ...view.hands.flatMap((hand) => flying(view, hand)),
    ...players,
    tag(Math.min(banker.x, neighbour.x - 44), GRASS + 12, t("Banker"), true),
  ];
}

/** One dragon comes near and the other draws off. @param {SVGSVGElement} stage */
function partDragons(stage) {
  const flights = SIDE_BY_SIDE.map((height, suit) =>
    animate(findActor(stage, `dragon ${suit}`), [{ translate: `0px ${height}px`, scale: 1, offset: 0 }], 500),
  );
  return Promise.all(flights);
}

/** @param {SVGSVGElement} stage @param {number} suit @param {Link[]} links */
function roar(stage, suit, links) {
  sound("bell");
  const ripple = links.map(async (_, place) => {
    await pause(60 * place);
    await jump(findActor(stage, `link ${suit} ${place}`), 34);
  });
  const flames = [340, 270, 200].map(async (x, nth) => {
    await pause(180 * nth);
    await burst(stage, [x, 44], [GOLD, RED, "#ff9a3c"]);
  });
  return Promise.all([
    ...ripple,
    ...flames,
    animate(
      findActor(stage, `head ${suit}`),
      { scale: [1, 1.6, 1.6, 1], rotate: ["0deg", "-70deg", "-70deg", "0deg"] },
      1300,
    ),
  ]);
}

/** @type {Moment} */
async function flyAKite({ player: seat, faces, mood, settles }, stage, story) {
  const { view, redraw } = story;
  const isThrown = (/** @type {Link} */ { ways }) => ways.some((way) => `${way}` === `${faces.toSorted()}`);
  const suit = view.suits.findIndex((/** @type {Link[]} */ links) => links.some(isThrown));
  const place = view.suits[suit].findIndex(isThrown);
  const { hands } = viewAfter(story);
  if (!hands.some((hand) => hand.seat === seat)) {
    exclaim(stage, [200, 204], t("The other suit"), CREAM, 20);
    await Promise.all([jump(findActor(stage, `dragon ${suit}`), 10), shrug(stage, seat)]);
    return;
  }
  redraw({ hands });
  const [flier, { x, y }] = [findActor(stage, `kite ${seat}`), spotOf(view, seat)];
  const top = pointOf(flier);
  sound("whoosh");
  await Promise.all([
    seat === view.banker && partDragons(stage),
    animate(flier, [{ translate: `${x}px ${y - 40}px`, scale: 0.4, offset: 0 }], 450, "ease-out"),
    animate(findActor(stage, `string ${seat}`), { opacity: [0, 0, 1] }, 450),
    pop(findActor(stage, `link ${suit} ${place}`)),
  ]);
  if (seat !== view.banker) exclaim(stage, [200, 204], view.suits[suit][place].name, CREAM, 22);
  if (mood === "good") {
    react(stage, seat, true);
    await (settles ? roar(stage, suit, view.suits[suit]) : leap(flier, top, 600, { height: 36, turn: 360 }));
  } else if (mood === "bad") {
    react(stage, seat, false, { pose: "wave" });
    await (settles ? leap(flier, top, 1000, { height: 120, turn: 1080 }) : wobble(flier, 50));
  }
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    diceStyle: () => "chinese",
    afterLanding: flyAKite,
  });
}
