// The seats of a set-up, and what they are called.

import { animalName, isAnimal } from "../kit/animals.js";
import { t } from "../lib/words.js";

/** @typedef {{player: string, name: string}} Seat */

/** @param {string} player */
export function isComputer(player) {
  return player !== "human" && player !== "open";
}

/** The name that the table will use if none is typed. @param {Seat[]} seats @param {number} index */
export function usualName(seats, index) {
  if (seats[index].player === "human") return t("Player {number}", { number: index + 1 });
  if (seats[index].player === "open") {
    const several = seats.filter((seat) => seat.player === "open").length > 1;
    return several ? t("Free seat {number}", { number: index + 1 }) : t("Free seat");
  }
  const name = computerName(seats[index]);
  const namesakes = seats.filter((seat) => isComputer(seat.player) && computerName(seat) === name);
  const number = namesakes.indexOf(seats[index]) + 1;
  return namesakes.length > 1 ? t("{name} {number}", { name, number }) : name;
}

/** @param {Seat} seat */
function computerName({ player }) {
  return isAnimal(player) ? animalName(player) : t("Computer");
}
