// Counting throws, and making them. What a throw means comes with the question.

export const FACES = [1, 2, 3, 4, 5, 6];

/** @type {Map<number, Map<string, number>>} */
const places = new Map();

/** Every sorted throw, in the order of Python's `hands`. @param {number} dice @returns {number[][]} */
export function hands(dice, least = 1) {
  if (!dice) return [[]];
  return FACES.slice(least - 1).flatMap((face) => hands(dice - 1, face).map((rest) => [face, ...rest]));
}

/** In how many orders these sorted dice can fall. @param {number[]} hand */
export function orders(hand) {
  return hand.reduce((count, face, index) => (count * (index + 1)) / (index + 1 - hand.indexOf(face)), 1);
}

/** Among the `hands`. @param {number[]} dice */
function placeOf(dice) {
  if (!places.has(dice.length))
    places.set(dice.length, new Map(hands(dice.length).map((hand, place) => [hand.join(), place])));
  return places.get(dice.length)?.get(dice.toSorted().join()) ?? 0;
}

/** The bars that one throw counts for. @param {Lab.Question} question @param {number[]} dice */
export function barsOf({ bars }, dice) {
  const place = placeOf(dice);
  return bars.flatMap((bar, index) => (bar.hands?.[place] === "1" ? [index] : []));
}

/** One throw, or one whole run of them, and the bars that it counts for. @param {Lab.Question} question */
export function attempt(question, random = Math.random) {
  const thrown = (/** @type {number} */ count) =>
    Array.from({ length: count }, () => 1 + Math.floor(6 * random()));
  const { states, bars } = question;
  if (!states) {
    const dice = thrown(question.dice ?? 0);
    return { throws: [dice], bars: barsOf(question, dice) };
  }
  const throws = [];
  let total = 0;
  for (let state = /** @type {number | null} */ (0); state !== null; ) {
    const dice = thrown(states[state].dice);
    const [gain, next] = states[state].steps[placeOf(dice)];
    throws.push(dice);
    total += gain;
    state = next;
  }
  return { throws, bars: [bars.findLastIndex(({ least = 0 }) => least <= total)] };
}

/** @param {Lab.Bar} bar */
export function chanceOf({ fraction, chance = 0 }) {
  return fraction ? fraction[0] / fraction[1] : chance;
}

/** @param {[number, number]} fraction @returns {[number, number]} */
export function inLowestTerms([over, under]) {
  let [divisor, rest] = [under, over];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return [over / divisor, under / divisor];
}

/** The bar to begin with: the likeliest of the good ones, or else of all. @param {Lab.Question} question */
export function firstBar({ bars }) {
  const good = bars.filter(({ mood }) => mood === "good");
  return bars.indexOf(
    (good.length ? good : bars).toSorted((one, other) => chanceOf(other) - chanceOf(one))[0],
  );
}
