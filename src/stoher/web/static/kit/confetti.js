// Scraps of coloured paper, for a winner.

import { html, range } from "../lib/dom.js";
import { animate, lively } from "../lib/motion.js";

export function confetti() {
  for (const index of range(lively() ? 60 : 0)) {
    const scrap = document.body.appendChild(html("div", { class: "confetti", "data-seat": index % 8 }));
    scrap.style.left = `${5 + 90 * Math.random()}%`;
    const fall = `translate(${8 * Math.random() - 4}vw, 105vh) rotate3d(1, ${Math.random()}, 1, ${1500 * Math.random()}deg)`;
    animate(
      scrap,
      { transform: ["translateY(0) rotate3d(1, 1, 1, 0deg)", fall] },
      1400 + 1800 * Math.random(),
      "ease-in",
    ).then(() => scrap.remove());
  }
}
