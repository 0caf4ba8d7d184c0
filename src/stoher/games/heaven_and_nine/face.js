// Heaven and Nine: each suit is a dragon kite. A player's own kite rises as high as their throw is on the dragon.

import { bettor, shrug } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, tag } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, leap, pop, viewAfter, wobble } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { at, CREAM, GOLD, INK, inColourOf, line, OUTLINE, RED, shape } from "../../kit/scenery.js";
import { set, svg } from "../../lib/dom.js";
import { animate, pause, pointOf } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { dragon, linkAt, SUITS } from "./dragon.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("./dragon.js").Link} Link */

const GRASS = 298;

/** The banker stands first. @param {View} view @param {number} seat */
function spotOf({ bets, banker }, seat) {
  const places = inRows(bets.length, [78, GRASS - 134, 232, 134], [36, 72], 1.05);
  return places[(seat - banker + bets.length) % bets.length];
}

/** A kite flies to one side of its owner, so that a low one does not hide them. @param {View} view @param {number} seat @param {number[]} rank @returns {Point} */
function kiteAt(view, seat, [suit, place]) {
  const { x, y, scale } = spotOf(view, seat);
  return [x + (y < GRASS ? 14 : 34) * scale, linkAt(suit, -place)[1]];
}

/** @param {number} seat @param {number} count Of the players. */
function kite(seat, count) {
  const sail = inColourOf(seat, shape("M0-20 17 0 0 23-17 0Z", "currentColor", OUTLINE));
  const emblem = at(0, 0, 0.75, svg("use", { class: "emblem", href: `#symbol-${seat}` }));
  const tail = [
    line("M0 23q-8 8 0 14t-2 14", INK, 1.2),
    shape("M-9 28l10 6v-7l-10 7ZM-3 40l10 6v-7l-10 7Z", GOLD),
  ];
  return set(at(0, 0, count > 6 ? 0.75 : 1.2, ...tail, sail, emblem), { class: "figure", "data-seat": seat });
}

/** @param {View} view @param {import("../../kit/dice-table.js").Hand} hand */
function flying(view, { seat, rank }) {
  const [{ x, y, scale }, point] = [spotOf(view, seat), kiteAt(view, seat, rank)];
  const string = line(`M${x + 21 * scale} ${y - 37 * scale}L${point}`, "#33415599", 1.2);
  return [
    actor(`string ${seat}`, [0, 0], string),
    actor(`kite ${seat}`, point, kite(seat, view.bets.length)),
  ];
}

/** The height to beat. @param {import("../../kit/dice-table.js").Hand} bank */
function mark({ rank: [suit, place], name }) {
  const [x, y] = linkAt(suit, -place);
  const across = `M${x + 30 * SUITS[suit].inwards} ${y}H${suit ? 90 : 310}`;
  return [set(line(across, "#17365c", 2.5), { "stroke-dasharray": "2 7" }), tag(200, 16, name, true)];
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const bank = view.hands.find(({ seat }) => seat === view.banker);
  const dragons = [t("Civil"), t("Military")].flatMap((name, suit) => [
    svg("g", { opacity: bank && bank.rank[0] !== suit ? 0.45 : 1 }, ...dragon(view.suits[suit], suit)),
    tag(SUITS[suit].x + 2 * SUITS[suit].inwards, 308, name),
  ]);
  const players = [...view.bets.keys()].map((seat) => {
    const isFlying = view.hands.some((hand) => hand.seat === seat);
    return bettor(state, seat, spotOf(view, seat), view.bets[seat], { pose: isFlying ? "wave" : "rest" });
  });
  const { x, y } = spotOf(view, view.banker);
  const isAtTheBack = y < GRASS;
  return [
    ...dragons,
    ...(bank ? mark(bank) : []),
    ...players,
    tag(Math.max(x, 114), isAtTheBack ? y - 76 : y + 11, t("Banker"), true),
    ...view.hands.flatMap((hand) => flying(view, hand)),
  ];
}

/** @param {SVGSVGElement} stage @param {number} suit @param {Link[]} links */
function roar(stage, suit, links) {
  const { x, inwards } = SUITS[suit];
  sound("bell");
  const ripple = links.map(async (_, place) => {
    const link = findActor(stage, `link ${suit} ${place}`);
    const [across, y] = pointOf(link);
    await pause(60 * place);
    await animate(
      link,
      { translate: [0, 34, -8, 22, 0].map((sway) => `${across + sway * inwards}px ${y}px`) },
      900,
    );
  });
  const flames = [90, 150, 210].map(async (far, nth) => {
    await pause(180 * nth);
    await burst(stage, [x + far * inwards, 44], [GOLD, RED, "#ff9a3c"]);
  });
  return Promise.all([
    ...ripple,
    ...flames,
    animate(findActor(stage, `head ${suit}`), { scale: [1, 1.8, 1.8, 1] }, 1300),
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
    await Promise.all([wobble(findActor(stage, `link ${suit} ${place}`), 25), shrug(stage, seat)]);
    return;
  }
  redraw({ hands });
  const [flier, { x, y }] = [findActor(stage, `kite ${seat}`), spotOf(view, seat)];
  const top = pointOf(flier);
  sound("whoosh");
  await Promise.all([
    animate(
      flier,
      { translate: [`${x}px ${y - 40}px`, `${top[0]}px ${top[1]}px`], scale: [0.4, 1] },
      450,
      "ease-out",
    ),
    animate(findActor(stage, `string ${seat}`), { opacity: [0, 0, 1] }, 450),
    pop(findActor(stage, `link ${suit} ${place}`)),
  ]);
  if (seat !== view.banker) exclaim(stage, [200, 66], view.suits[suit][place].name, CREAM, 22);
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
