// The matchstick table, for every puzzle.

import { board } from "../../kit/board.js";
import { byId, fill, html } from "../../lib/dom.js";
import { pause } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { showAnswers } from "./face/answers.js";
import { Controls } from "./face/controls.js";
import { Display } from "./face/display.js";
import { Help } from "./face/help.js";
import { thumbnail } from "./face/marks.js";
import { toolStrip } from "./face/tools.js";

/** @typedef {import("./face/places.js").View} View */

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  /** @type {Display} */
  let display;
  /** @type {Controls} */
  let controls;
  /** @type {Help} */
  let help;

  /** The size of the table, and the tools, depend on the puzzle. @param {State<View>} state */
  function layOut(state) {
    const { task, gist, scenery } = state.table;
    const element = board(table, t("The matches"), {
      tap: (point) => help.stopShowing() || controls.tap(point),
      lift: (point) => (help.stopShowing() ? undefined : controls.lift(point)),
      cancel: () => help.stopShowing() || controls.hold(undefined),
    });
    const tools = toolStrip(state.table, (tool) => controls.use(tool));
    display = new Display(element, tools, state);
    help = new Help(table, display);
    controls = new Controls(table, display, help);
    const picture = scenery.picture.length > 0 && thumbnail(scenery.picture);
    const wording = html("span", {}, gist, html("small", {}, task.slice(gist.length)));
    fill(byId("task"), wording, picture);
    root.append(element, tools.element);
  }

  /** @param {State<View>} state */
  function draw(state) {
    if (!display) layOut(state);
    help.reset(state.seq !== display.state.seq);
    controls.hand = undefined;
    display.draw(state);
  }

  return {
    draw(state) {
      draw(state);
      if (state.over) showAnswers(state, (answer) => display.showAnswer(answer));
    },

    anticipate(action) {
      const { hand } = controls;
      const [verb, number] = action.split(" ");
      if (hand?.landing && action === hand.action) display.cloth.show(hand.thing, hand.landing);
      else if (verb === "remove" || verb === "return")
        display.cloth.mark("held", (thing) => thing === Number(number) - 1);
      return undefined;
    },

    async act(event, next) {
      if (event.kind === "near-miss") return;
      draw(next);
      await pause(200);
      sound("place");
    },

    offers(state) {
      if (help.showing)
        return [{ action: "resume", label: t("Back to my figure"), run: () => help.stopShowing() }];
      return [
        {
          action: state.actions.includes("reset") ? "reset" : "",
          label: t("Start again"),
          picture: "again",
          why: t("The figure is as it began."),
          quiet: true,
        },
      ];
    },

    hint: (action) => help.point(action, true),

    async help(fetchHint) {
      const hint = await fetchHint();
      if (!hint) return;
      help.stopShowing();
      controls.hold(undefined);
      help.next(hint);
    },

    takeBack: () => help.stopShowing(),
  };
}
