// Hooligan: a tap on a window declares it, and each die that counts is shot at it from a catapult.

import { starOf } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { standing } from "../../kit/line-up.js";
import { actor } from "../../kit/moments.js";
import { GREEN, pressable } from "../../kit/scenery.js";
import { set } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { closeUp, MIDDLE, ownedBy, smallWindow } from "./house.js";
import { armed, capped, declareOrEnd, HOOLIGAN, shootMatches } from "./shots.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  /** @param {View} view @param {number} seat @param {string[]} actions */
  function windows(view, seat, actions) {
    const sheet = view.sheets[seat];
    if (view.declared && sheet[view.declared] === undefined)
      return [actor("close-up", MIDDLE, ...closeUp(view.declared, [...view.aside, ...view.thrown]))];
    return view.boxes.map((/** @type {string} */ name) => {
      const action = `declare ${name}`;
      const isOpen = actions.includes(action);
      const drawn = set(smallWindow(name, sheet[name], isOpen ? view.thrown : undefined), {
        "data-declares": action,
      });
      const label = `${t("Throw for {box}", { box: name.toUpperCase() })}. ${drawn.textContent}`.trim();
      return isOpen ? pressable(drawn, action, label, () => table.play(action)) : drawn;
    });
  }

  /** @type {Look["scene"]} */
  function scene(view, state) {
    const { winners, names, actions, over } = state;
    const seat = starOf(state, view.thrower);
    const manner = over ? capped(winners.length ? "glad" : "sad") : armed();
    return [
      ownedBy(seat, names[seat]),
      ...windows(view, seat, actions),
      standing(seat, HOOLIGAN, 2.25, manner),
    ];
  }

  /** @param {string} action */
  const windowOf = (action) => root.querySelector(`[data-declares="${action}"]`);

  const face = diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: declareOrEnd,
    afterLanding: shootMatches,
  });
  return {
    ...face,
    anticipate(action) {
      const frame = windowOf(action)?.firstElementChild;
      if (!frame) return face.anticipate(action);
      set(frame, { fill: GREEN });
    },
    offers: () => face.offers().map((offer) => ({ ...offer, quiet: offer.action === "keep" })),
    hint(action) {
      face.hint(action);
      windowOf(action)?.classList.add("hinted");
    },
  };
}
