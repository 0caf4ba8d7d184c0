// What is printed follows the rules that the family last played by.

import { household, refreshHousehold } from "../lib/household.js";
import { reachesOtherDevices } from "../lib/transport.js";

// On the static site these pages stand outside the shell, where the remembered household has to serve.
if (reachesOtherDevices) await refreshHousehold();

/** @param {HTMLElement} game Its id is the game's, and its `data-settings` are the usual ones. @returns {import("../lib/rules-in-force.js").Settings} */
export function familysSettings(game) {
  return { ...JSON.parse(game.dataset.settings ?? ""), ...household().rules[game.id] };
}
