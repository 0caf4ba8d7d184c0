// The whale that waits under the springboard. It is drawn about the corner of its mouth, and faces right.

import { actor } from "../../kit/moments.js";
import { CREAM, disc, INK, line, OUTLINE, shape } from "../../kit/scenery.js";

const [HIDE, BELLY, THROAT, TONGUE] = ["#4b5fb0", "#dfe9fb", "#7d2438", "#f08a9b"];

/** Its actor "head" turns to open the mouth. @param {number} gape In degrees. */
export function whale(gape) {
  const head = actor(
    "head",
    [0, 0],
    shape("M40-4q7 17 14-1 7 17 14-1 7 17 14-1 7 17 14-1 7 17 14-1Z", CREAM, OUTLINE),
    shape("M-43 2C-44-46 0-68 66-68c44 0 62 24 58 58L0 0-16 16Z", HIDE, OUTLINE),
    line("M62-58q34 0 46 18", "#fff6", 6),
    disc(20, -30, 13, "#fff", OUTLINE),
    disc(23, -35, 6.5, INK),
    line("M-4-13h6", TONGUE, 10),
  );
  head.style.rotate = `${-gape}deg`;
  return [
    shape(
      "M-30 24c-44 4-66-14-66-44-16-2-24-14-24-28q20 0 30 14 12-14 32-10-2 20-22 24 8 22 44 10l30 10Z",
      HIDE,
      OUTLINE,
    ),
    shape("M-4 4 66-64q48 16 56 58Z", THROAT),
    shape("M30 0q44-40 84-6Z", TONGUE),
    head,
    shape("M-52 26Q-40 4-6-4q60 8 136-10 2 26-16 40Z", BELLY, OUTLINE),
    line("M24 10q46 2 94-9M44 19q32 0 66-6", "#9db0dd", 2),
    line(`M-74 25${"q9 7 18 0".repeat(11)}`, "#e9f9ff", 7),
  ];
}
