// What a dice game's table is built of: a caption, a scene in its setting, and the hand's row below them.

import { all, html, refill, svg } from "../lib/dom.js";
import { animate, lively } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { ARROWS, nextPoint } from "./arrow-keys.js";

/** The arrows lead from one thing that can be chosen to the next, dice included. @param {HTMLElement} root */
function moveByArrows(root) {
  root.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    const choices = [
      ...all("[data-playable]", SVGElement, root),
      ...all("[data-playable]", HTMLElement, root),
    ];
    const from = choices.findIndex((choice) => choice.matches(":focus"));
    if (from < 0) return;
    const middles = choices.map((choice) => {
      const { x, y, width, height } = choice.getBoundingClientRect();
      return /** @type {Point} */ ([x + width / 2, y + height / 2]);
    });
    choices[nextPoint(middles, from, ARROWS[event.key]) ?? from]?.focus();
    event.preventDefault();
  });
}

/** @param {HTMLElement} root @param {URL | undefined} setting @param {HTMLElement[]} hand */
export function sceneFrame(root, setting, ...hand) {
  const caption = html("p", { class: "caption" });
  const scene = svg("svg", {
    class: "scene",
    viewBox: "0 0 400 320",
    role: "group",
    "aria-label": t("The board"),
  });
  const picture = setting && html("img", { class: "setting", src: setting.href, alt: "", draggable: false });
  root.classList.add("dice-table");
  moveByArrows(root);
  root.append(
    caption,
    html("div", { class: "outlook" }, picture, scene),
    html("div", { class: "hand" }, ...hand),
  );

  /** Where the scene's moving parts are. */
  function movingParts() {
    const parts = lively() ? all("[data-moving]", SVGGElement, scene) : [];
    return new Map(
      parts.map((part) => [part.dataset.moving, { part, x: part.getBBox().x, y: part.getBBox().y }]),
    );
  }

  return {
    scene,

    /** Moving parts glide to their new places, and the focus stays. @param {string | null} heading @param {import("../lib/dom.js").Child[]} parts @param {number[]} resigned */
    draw(heading, parts, resigned) {
      const focused = scene.querySelector(":focus")?.getAttribute("data-spot");
      refill(caption, heading);
      const before = movingParts();
      refill(scene, ...parts);
      for (const seat of resigned)
        for (const one of all(`.figure[data-seat="${seat}"]`, SVGElement, scene))
          one.classList.add("resigned");
      for (const [key, { part, x, y }] of movingParts()) {
        const was = before.get(key);
        if (was && (was.x !== x || was.y !== y))
          animate(part, { translate: [`${was.x - x}px ${was.y - y}px`, "0px 0px"] }, 450);
      }
      if (focused) all(`[data-spot="${focused}"]`, SVGElement, scene)[0]?.focus();
    },
  };
}
