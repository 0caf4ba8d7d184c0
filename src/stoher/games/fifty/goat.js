// The goat at Fifty's archery ground, which eats a player's arrow at two threes.

import { disc, INK, line, OUTLINE, shape } from "../../kit/scenery.js";

const COAT = "#f4ede4";

/** It stands on 0,0 and faces left. Its mouth is at -44,-40. */
export function goat() {
  const legs = "M-14-20V-1M-6-20V-1M14-20V-1M22-20V-1";
  return [
    line(legs, INK, 7),
    line(legs, COAT, 3.5),
    shape("M-18-22q-6-10-8-22l14-8 6 10h26q6-2 10-10 3 8-2 14 4 18-8 19h-30Z", COAT, OUTLINE),
    shape("M6-41q-2 14 10 12t6-12Z", "#b9855a"),
    shape("M-24-58q2-20 18-14-10 1-11 15ZM-40-37l1 14 8-13Z", "#d8c3a5", OUTLINE),
    shape("M-46-42q2-8 12-14 12-8 18 0l11 4q-6 5-12 1-4 16-22 15-8 0-7-6Z", COAT, OUTLINE),
    disc(-29, -50, 2.2, INK),
    line("M-44-39q6 2 10-2", INK, 1.3),
  ];
}
