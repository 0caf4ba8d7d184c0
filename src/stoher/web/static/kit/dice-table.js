// The table of most dice games: a scene of the game's own, and below it the dice or the counters to bet.

import { all, button, fill, html, range, set } from "../lib/dom.js";
import { animate, pause } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { counted, t } from "../lib/words.js";
import { badge } from "./badge.js";
import { amountPicker, slideCounters } from "./counters.js";
import { die, isThrow, positionsOf, tumble } from "./dice.js";
import { gladden } from "./figure.js";
import { plainOffers } from "./offers.js";
import { sceneFrame } from "./scene-frame.js";
import { noteWhereDiceLie } from "./sliding-dice.js";

/** @typedef {{seat: number, rank: number[], name: string, dice: number[], highest: boolean}} Hand */
/**
 * What every such game shows, and then whatever is its own.
 * @typedef {{caption: string | null, thrower: number | null, thrown: number[], kept: number, aside: number[], idle: number[], points: number[], hands: Hand[], [own: string]: any}} View
 */
/**
 * What an animation knows besides its event.
 * @typedef {object} Story
 * @property {View} view As the scene now shows it.
 * @property {State<View>} next Where this action leads, after all its events.
 * @property {(changes: Partial<View>) => void} redraw Draws the scene with these changes to `view`.
 */
/** @typedef {(event: GameEvent, scene: SVGSVGElement, story: Story) => Promise<void>} Moment */
/**
 * @typedef {object} Look
 * @property {URL} [setting] A picture of the place, made with `templates/setting.svg`.
 * @property {(view: View, state: State, picked: number[]) => import("../lib/dom.js").Child[]} scene
 * @property {boolean} [showsPicked] The scene is drawn again whenever a die is picked.
 * @property {(view: View) => string} [diceStyle] Which drawing of the dice to use.
 * @property {(event: GameEvent, scene: SVGSVGElement, story: Story) => Promise<unknown> | undefined} [beforeLanding] Animates an event, before any dice land.
 * @property {(...moment: Parameters<Moment>) => Promise<unknown>} [afterLanding] Animates a throw, after its dice have landed.
 * @property {(action: string, scene: SVGSVGElement) => void} [anticipate] Shows an action in the scene, ahead of the server.
 * @property {boolean} [diceInScene] The scene shows the dice itself.
 */

const PICKING_VERBS = ["keep", "use"];
const LONGEST_ROW = 6;

/** @param {HTMLElement} root @param {Table} table @param {Look} look */
export function diceTable(root, table, look) {
  /** @type {State<View>} */
  let state;
  /** The positions of the picked dice. @type {Set<number>} */
  let picked = new Set();
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  /** What the row of dice shows. */
  let inRow = "";
  let betLaid = false;
  /** @type {View} */
  let drawn;

  const row = html("div", { class: "dice-row" });
  const picker = amountPicker(table.reoffer);
  const { scene, draw } = sceneFrame(root, look.setting, row, picker.element);

  const pickVerb = () =>
    state.table.pick ?? (state.actions.some((action) => action.startsWith("keep ")) ? "keep" : undefined);
  const mayPick = () => Boolean(state.actions.length && pickVerb());
  const pickedValues = () => [...picked].map((index) => state.table.thrown[index]).sort();

  /** @param {View} view @param {State} shown */
  function drawScene(view, shown) {
    drawn = view;
    draw(view.caption, look.scene(view, shown, pickedValues()), shown.resigned);
    for (const seat of shown.winners) gladden(scene, seat);
  }

  /** @param {State<View>} next @returns {Story} */
  function story(next) {
    return {
      view: drawn,
      next,
      redraw: (changes) => drawScene({ ...drawn, ...changes }, { ...state, actions: [] }),
    };
  }

  /** @param {number[]} idle */
  function fade(idle) {
    for (const [index, one] of buttons.entries()) one.classList.toggle("idle", idle.includes(index));
  }

  /** Returns those that are being thrown, which come last. @param {Pick<View, "thrower" | "thrown" | "aside">} view */
  function drawDice({ thrower, thrown, aside }, throwing = 0) {
    const style = look.diceStyle?.(state.table);
    const wanted = JSON.stringify([thrower, thrown, aside, style]);
    // Dice that have just landed are left as they are, since a finger may be on one already.
    if (wanted === inRow && !throwing) return [];
    inRow = wanted;
    const staying = aside.length + thrown.length - throwing;
    const slide = staying && (throwing || aside.length) ? noteWhereDiceLie(row) : undefined;
    buttons = thrown.map((value, index) => button({}, () => touch(index), die(value, style)));
    const count = thrown.length + aside.length;
    row.classList.toggle("two-rows", count > LONGEST_ROW);
    row.style.setProperty("--count", String(count > LONGEST_ROW ? Math.ceil(count / 2) : count));
    fill(
      row,
      thrower !== null && badge(thrower),
      aside.length > 0 &&
        html(
          "span",
          { class: "aside", role: "group", "aria-label": t("Set aside") },
          ...aside.map((value) => die(value, style)),
        ),
      ...buttons,
    );
    const dice = all(".die", SVGSVGElement, row);
    slide?.(dice.slice(0, staying));
    return dice.slice(staying);
  }

  /** @param {number} index */
  function touch(index) {
    if (!mayPick()) return state.actions.includes("roll") ? table.play("roll") : table.notNow();
    if (!table.listening()) return;
    if (!picked.delete(index)) picked.add(index);
    sound("step");
    showPicked();
    table.prompt();
  }

  function showPicked(shown = mayPick()) {
    for (const [index, one] of buttons.entries())
      set(one, {
        "aria-pressed": shown ? picked.has(index) : null,
        "data-playable": mayPick() ? "" : null,
        tabindex: mayPick() ? 0 : -1,
      });
    if (look.showsPicked) drawScene(state.table, state);
    table.reoffer();
  }

  const middle = () => scene.querySelector('[data-place="middle"]') ?? scene;

  /** @param {GameEvent} event */
  async function moveCounters({ kind, player, other, count, seats }) {
    if (kind === "bet" && betLaid) betLaid = false;
    else if (kind === "pay") await slideCounters(table.seat(player), table.seat(other), count, player);
    else if (kind === "pot") await slideCounters(middle(), table.seat(player), count);
    else if (kind === "bet" || kind === "lose")
      await slideCounters(table.seat(player), middle(), count, player);
    else if (kind === "ante")
      await Promise.all(
        seats.map((/** @type {number} */ seat) => slideCounters(table.seat(seat), middle(), 2, seat)),
      );
  }

  /** @returns {Offer[]} */
  function pickOffers() {
    const verb = pickVerb();
    const values = pickedValues();
    const action = [verb, ...values].join(" ");
    const others = plainOffers(state).filter((offer) => offer.action !== verb);
    const left = state.table.thrown.length - values.length;
    if (!values.length)
      return [
        state.labels[verb]
          ? { action, label: state.labels[verb], quiet: true }
          : { action: "", label: t("Pick dice") },
        ...others,
      ];
    if (verb !== "keep") return [{ action, label: t("Use these") }, ...others];
    if (left)
      return [
        {
          action,
          quiet: !state.actions.includes(action),
          label: counted("Throw {n} die", "Throw {n} dice", left),
        },
        ...others,
      ];
    return state.actions.includes(action) ? [{ action, label: t("Throw all again") }, ...others] : others;
  }

  /** @satisfies {Face} */
  const face = {
    linger: {
      throw: 250,
      won: 1500,
      tie: 1300,
      "round-over": 1100,
      "side-out": 1100,
      "turn-over": 900,
      out: 1100,
      result: 700,
      advance: 350,
      "no-bet": 900,
    },

    /** @param {State<View>} next */
    draw(next) {
      if (next !== state) picked = new Set(range(next.table.kept));
      [state, betLaid] = [next, false];
      drawScene(state.table, state);
      drawDice(state.table);
      fade(state.table.idle);
      picker.draw(state);
      row.hidden = Boolean(picker.bet() || look.diceInScene);
      row.classList.toggle(
        "past",
        !state.over && state.table.thrower !== null && state.table.thrower !== state.to_move,
      );
      showPicked();
    },

    anticipate(action) {
      look.anticipate?.(action, scene);
      const bet = picker.bets().find((each) => each.action === action);
      const seat = state.to_move ?? 0;
      betLaid = Boolean(bet);
      if (bet) return slideCounters(table.seat(seat), middle(), bet.amount, seat);
      if (picker.bet()) picker.withdraw();
      else if (!isThrow(action)) row.classList.add("past");
    },

    async act(event, next) {
      if (event.scene) drawScene(event.scene, { ...state, actions: [] });
      await Promise.all([look.beforeLanding?.(event, scene, story(next)), moveCounters(event)]);
      if (event.kind === "won" || event.kind === "advance") sound("gain");
      if (event.kind !== "throw" || look.diceInScene) return;
      row.classList.remove("past");
      await tumble(
        drawDice({ ...state.table, ...event, thrower: event.player }, event.faces.length),
        event.faces,
      );
      fade(event.idle);
      await look.afterLanding?.(event, scene, story(next));
      if (event.mood === "good") sound("gain");
      if (event.mood === "bad") {
        sound("loss");
        await animate(row, { translate: ["0px", "-8px", "8px", "-4px", "0px"] }, 300);
        await pause(400);
      }
    },

    diceStyle: (shown) => look.diceStyle?.(shown.table),

    offers() {
      const bets = picker
        .bets()
        .map(({ verb, amount, action }) => ({ action, label: `${state.table.verbs[verb]}: ${amount}` }));
      return pickVerb() ? pickOffers() : [...bets, ...plainOffers(state)];
    },

    /** @param {string} action */
    hint(action) {
      const [verb, ...values] = action.split(" ");
      picker.hint(action);
      row.hidden ||= !picker.element.hidden;
      if (!PICKING_VERBS.includes(verb)) return;
      picked = new Set(positionsOf(values.map(Number), state.table.thrown));
      showPicked(true);
    },
  };
  return { ...face, redrawScene: () => drawScene(state.table, state) };
}
