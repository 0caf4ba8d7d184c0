// The computer's four levels as animals: their names, their faces, and the medals for beating them.
// A player that is set to a rating is a chameleon, and has no medal.

import { svg } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * The name and the level's word are one message, so that in Czech the word agrees with its animal.
 * @type {Record<string, {picture: string, label: string, metal: string, rim: string}>}
 */
const ANIMALS = {
  easy: { picture: "chick", label: t("Chick: easy"), metal: "#58a860", rim: "#27612f" },
  medium: { picture: "hare", label: t("Hare: medium"), metal: "#cd8145", rim: "#74401a" },
  hard: { picture: "fox", label: t("Fox: hard"), metal: "#d5dde6", rim: "#5c6878" },
  best: { picture: "owl", label: t("Owl: best"), metal: "#f8cd4c", rim: "#8f6210" },
};

/** From the weakest to the strongest. A bot or an outside engine has no animal. */
export const LEVELS = Object.keys(ANIMALS);

/** @param {string} player What plays a seat: "human", a level, a bot's name and so on. */
export function isAnimal(player) {
  return LEVELS.includes(player) || Boolean(ratingOf(player));
}

/** @param {number} rating */
export function ratedPlayer(rating) {
  return `elo-${rating}`;
}

/** It is 0 unless the player is set to a rating. @param {string} player */
export function ratingOf(player) {
  return Number(/^elo-(\d+)$/.exec(player)?.[1] ?? 0);
}

/** @param {string} level */
export function animalName(level) {
  const rating = ratingOf(level);
  return rating ? t("Chameleon {rating}", { rating }) : ANIMALS[level].label.split(": ")[0];
}

/** A chameleon has none, since its name says how well it plays. @param {string} level */
export function levelWord(level) {
  return ANIMALS[level]?.label.split(": ")[1] ?? "";
}

/** A square picture, hidden from screen readers: put the name beside it. @param {string} level @returns {SVGElement} */
export function animalFace(level) {
  return svg("svg", { class: "animal", ...square(level) }, face(level, 100));
}

/** Square and hidden from screen readers too. @param {string} level @returns {SVGElement} */
export function medal(level) {
  const { metal, rim } = ANIMALS[level];
  const ribbon = "M-30 10-48 40l15-1 6 11L0 20l27 30 6-11 15 1L30 10Z";
  return svg(
    "svg",
    { class: "medal", ...square(level) },
    svg("path", { d: ribbon, fill: "#d8392e" }),
    svg("circle", { cy: -5, r: 42.5, fill: metal, stroke: rim, "stroke-width": 5 }),
    face(level, 72, -6),
  );
}

/** The size is only a default, which any style overrides. @param {string} level */
function square(level) {
  return { viewBox: "-50 -50 100 100", width: 24, height: 24, "data-level": level, "aria-hidden": true };
}

/** @param {string} level @param {number} size @param {number} middle Its height on the picture. */
function face(level, size, middle = 0) {
  const picture = ratingOf(level) ? "chameleon" : ANIMALS[level].picture;
  const { href } = new URL(`../art/animals/${picture}.svg`, import.meta.url);
  return svg("image", { href, x: -size / 2, y: middle - size / 2, width: size, height: size });
}
