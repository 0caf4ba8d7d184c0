// The table of a `DiceGame` that has no face of its own: everybody's score, above the dice.

import { diceTable } from "../kit/dice-table.js";
import { one } from "../lib/dom.js";
import { actionList, actionsToList } from "./action-list.js";
import { scoreboard } from "./scoreboard.js";

/** Whether tapping some of these dice makes the action. @param {string} action @param {number[]} thrown */
function isMadeByPicking(action, thrown) {
  const [verb, ...kept] = action.split(" ");
  const left = thrown.map(String).sort();
  for (const value of kept) {
    if (!left.includes(value)) return false;
    left.splice(0, left.indexOf(value) + 1);
  }
  return verb === "keep";
}

/** @param {State} state */
function listed({ actions, table: { thrown } }) {
  return actionsToList(actions.filter((action) => !isMadeByPicking(action, thrown)));
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const face = diceTable(root, table, { scene: () => [] });
  const scores = scoreboard();
  const list = actionList(table);
  one(".outlook", HTMLElement, root).replaceWith(scores.element, list.element);

  return {
    ...face,

    draw(state) {
      face.draw(state);
      scores.draw(state);
      list.draw(listed(state), state);
    },

    async act(event) {
      // Only `threw` and `held` make events whose values are known here.
      if (event.thrown || event.scene) await face.act(event);
    },

    offers: (state) => face.offers().filter(({ action }) => !listed(state).includes(action)),

    hint(action) {
      face.hint(action);
      list.hint(action);
    },
  };
}
