// Help in four steps: a nudge in words, which match, where to, and the whole answer.

import { hintArrow, ring } from "../../kit/board.js";
import { fill } from "../../lib/dom.js";
import { pause } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { line } from "./marks.js";
import { onBoard, placeOf } from "./places.js";

/** @typedef {import("./places.js").Layout} Layout */

const [NUDGE, WHICH, WHERE, WHOLE] = [1, 2, 3, 4];
const BETWEEN_STEPS = 700;

export class Help {
  #given = 0;
  /** The steps of an answer that is on show in place of the player's figure. @type {Layout[] | undefined} */
  showing;

  /** @param {Table} table @param {import("./display.js").Display} display */
  constructor(table, display) {
    this.table = table;
    this.display = display;
  }

  /** After a move the nudge still holds, and the rest does not. @param {boolean} figureChanged */
  reset(figureChanged) {
    this.showing = undefined;
    if (figureChanged) this.#given = Math.min(this.#given, NUDGE);
  }

  /** @param {Hint} hint */
  next({ action, why, detail }) {
    if (!detail) return this.table.prompt(why, "hint");
    /** @type {{nudge: string, which: string, steps: Layout[]}} */
    const { nudge, which, steps } = detail;
    const step = Math.min(this.#given + 1, WHOLE);
    this.#given = step;
    const where = action.includes(",") ? t("Lay it where the arrow points.") : why;
    const texts = [nudge, which, where, t("Watch the whole answer, and then try it yourself.")];
    this.table.prompt(texts[step - 1], "hint", t("Hint {step} of {steps}", { step, steps: WHOLE }));
    if (step === WHICH || step === WHERE) this.point(action, step === WHERE);
    if (step === WHOLE) this.#demonstrate(steps);
  }

  /** @param {string} action @param {boolean} withTarget */
  point(action, withTarget) {
    const [verb, ...words] = action.split(" ");
    if (verb === "reset") return;
    const { cloth, layers, state } = this.display;
    const thing = verb === "button" ? "button" : Number(words.shift()) - 1;
    const from = cloth.poseOf(thing);
    const written = words.flatMap((word) => word.split(",")).map(Number);
    const numbers = verb === "return" ? state.table.start[Number(thing)] : written;
    const place = withTarget && numbers.length > 2 && placeOf(numbers);
    const spot = withTarget && numbers.length === 2 && onBoard(numbers);
    const to = place ? place.at : spot;
    fill(
      layers.hints,
      thing === "button" ? ring(from.at, 22, "hint-mark") : line(from, "hinted"),
      place && line(place, "hinted target"),
      spot && ring(spot, 14, "hint-mark dotted"),
      to && hintArrow(from.at, to, 12 * cloth.fineness),
    );
  }

  /** Returns whether an answer was on show. */
  stopShowing() {
    if (!this.showing) return false;
    this.showing = undefined;
    this.display.draw(this.display.state);
    this.table.reoffer();
    this.table.prompt();
    return true;
  }

  /** @param {Layout[]} steps */
  async #demonstrate(steps) {
    this.showing = steps;
    this.table.reoffer();
    for (const layout of steps) {
      await pause(BETWEEN_STEPS);
      if (this.showing !== steps) return;
      this.display.showFigure(layout, true);
      sound("place");
    }
    await pause(BETWEEN_STEPS);
    if (this.showing === steps) this.display.showAnswer(steps[steps.length - 1]);
  }
}
