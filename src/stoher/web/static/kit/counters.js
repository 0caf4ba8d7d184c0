// Play counters: piles of them, their way across the table, and choosing how many to bet.

import { button, fill, html, range, set, svg } from "../lib/dom.js";
import { animate, lively, pause } from "../lib/motion.js";
import { t } from "../lib/words.js";

const STACK = 5;
const MOST_DRAWN = 15;
const MOST_BUTTONS = 10;

/** A big pile is drawn smaller than it is, so put the number beside it. @param {number} count */
export function pile(count) {
  const drawn = Math.min(count, MOST_DRAWN);
  const width = 100 * Math.max(1, Math.ceil(drawn / STACK));
  const counters = range(drawn).map((index) =>
    svg("use", {
      href: "#counter",
      x: 100 * Math.floor(index / STACK) + (index % 2) * 3,
      y: -13 * (index % STACK),
    }),
  );
  return svg("svg", { class: "pile", viewBox: `-50 -78 ${width} 114`, "aria-hidden": true }, ...counters);
}

/** @param {Element} from @param {Element} to @param {number} count @param {number} [seat] Whose colour; else gold. */
export async function slideCounters(from, to, count, seat) {
  if (!lively()) return;
  const way = [from, to].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${x + width / 2}px ${y + height / 2}px`;
  });
  const flights = range(Math.min(count, 8)).map(async (index) => {
    await pause(55 * index);
    const counter = svg(
      "svg",
      { class: "flying-counter", viewBox: "-50 -50 100 100", "data-seat": seat },
      svg("use", { href: "#counter" }),
    );
    document.body.append(counter);
    await animate(counter, { translate: way }, 420);
    counter.remove();
  });
  await Promise.all(flights);
}

/** Offers the amounts in actions such as "stake 5". @param {() => void} onChange */
export function amountPicker(onChange) {
  const element = html("div", { class: "amounts", role: "group", "aria-label": t("How many counters") });
  const slider = html("input", { type: "range", min: 1, "aria-label": t("How many counters") });
  /** @type {Map<number, HTMLElement>} */
  let buttons = new Map();
  let amount = 0;
  /** The most that each kind of bet may be. @type {Map<string, number>} */
  let kinds = new Map();
  /** The words for each kind of bet that the player to move may make. @type {Record<string, string>} */
  let verbs = {};

  /** @param {number} chosen */
  function select(chosen) {
    amount = chosen;
    slider.value = String(chosen);
    for (const [value, counter] of buttons) set(counter, { "aria-pressed": value === chosen });
  }

  /** @param {number} chosen */
  function pick(chosen) {
    select(chosen);
    onChange();
  }

  /** Each kind of bet, for the chosen amount or as near to it as that kind allows. */
  function bets() {
    return [...kinds].map(([verb, most]) => ({
      verb,
      amount: Math.min(amount, most),
      action: `${verb} ${Math.min(amount, most)}`,
    }));
  }

  slider.addEventListener("input", () => pick(Number(slider.value)));

  return {
    element,
    bets,
    /** The first kind of bet as it stands, if one is being chosen. */
    bet: () => bets().at(0),
    /** Clears the chosen amount. */
    withdraw: () => select(0),
    /** @param {State} state */
    draw(state) {
      verbs = state.table.verbs ?? {};
      const named = state.actions.map((action) => action.split(" ")).filter(([verb]) => verbs[verb]);
      kinds = new Map(named.map(([verb, value]) => [verb, Number(value)]));
      const most = Math.max(0, ...kinds.values());
      const shown = Math.min(most, MOST_BUTTONS);
      const values = range(shown).map((index) => (index ? Math.round(((index + 1) * most) / shown) : 1));
      buttons = new Map(values.map((value) => [value, button({}, () => pick(value), value)]));
      slider.max = String(most);
      element.hidden = !most;
      fill(set(element, { "data-seat": state.to_move }), ...buttons.values(), most > MOST_BUTTONS && slider);
      select(Math.ceil(most / 2));
    },
    /** @param {string} action */
    hint(action) {
      const [hinted, value] = action.split(" ");
      if (kinds.has(hinted)) pick(Number(value));
      else if (verbs[hinted]) {
        // A past position offers no amounts, so only the hinted one is shown.
        const counter = html("button", { "aria-pressed": true, disabled: "" }, value);
        fill(element, html("b", {}, verbs[hinted]), counter).hidden = false;
      }
    },
  };
}
