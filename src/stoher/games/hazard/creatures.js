// What stands on Hazard's sideboard. Each stands on 0,0.

import { CREAM, disc, GOLD, INK, line, OUTLINE, shape } from "../../kit/scenery.js";

const [GINGER, STRIPE, GREY, PINK, THROAT] = ["#ee9a3f", "#b8641f", "#cfc8c4", "#f4a8a8", "#8c2f2a"];

/** @param {"plain" | "glad" | "startled"} mood */
export function mouse(mood) {
  const arms = mood === "plain" ? "M-13-30l7 8M13-30l-7 8" : "M-13-30l-15-10M13-30l15-10";
  const face = {
    plain: [line("M-8-59v2M8-59v2", INK, 5.5), shape("M-3-44h6v6h-6Z", "#fff", { stroke: INK })],
    glad: [line("M-12-57q4-7 8 0M4-57q4-7 8 0", INK, 2), shape("M-7-45H7a7 7 0 0 1-14 0Z", THROAT)],
    startled: [
      line("M-8-59h0M8-59h0", "#fff", 13),
      line("M-6-59h0M10-59h0", INK, 4),
      disc(0, -41, 4, THROAT),
    ],
  };
  return [
    line("M12-8c26 6 8-22 24-24", PINK, 3.5),
    shape("M-16-2C-26-46 26-46 16-2Z", GREY, OUTLINE),
    line("M-16-1h8M8-1h8", PINK, 6),
    line(arms, INK, 7.5),
    line(arms, GREY, 4.5),
    ...[-21, 21].flatMap((x) => [disc(x, -76, 16, GREY, OUTLINE), disc(x, -76, 10, PINK)]),
    shape("M0-35C-34-42-24-76 0-76S34-42 0-35Z", GREY, OUTLINE),
    line("M-11-49l-19-3M-11-46l-18 4M11-49l19-3M11-46l18 4", INK, 1.2),
    ...face[mood],
    disc(0, -49, 4, "#d9566a"),
  ];
}

/** Its belly has room for numbers. @param {"asleep" | "watching" | "pouncing"} mood */
export function cat(mood) {
  const eyes = [
    shape("M-36-148l27 6c-2 20-29 16-27-6ZM36-148l-27 6c2 20 29 16 27-6Z", "#e6f7a8", OUTLINE),
    line("M-27-142v7M18-140v7", INK, 5),
  ];
  const smile = line("M-15-116q8 8 15-3 7 11 15 3", INK, 2);
  const face = {
    asleep: [line("M-34-139q11 10 22 0M12-139q11 10 22 0", INK, 3), smile],
    watching: [...eyes, smile, shape("M-12-113q0 12 7 11t4-14Z", PINK, { stroke: INK })],
    pouncing: [
      ...eyes,
      shape("M-22-118H22c0 28-44 28-44 0Z", THROAT, OUTLINE),
      shape("M-17-117l4 10 4-10ZM9-117l4 10 4-10Z", "#fff"),
    ],
  };
  const tail = "M52-10q30 0 20-52";
  return [
    line(tail, INK, 17),
    line(tail, GINGER, 13),
    shape("M-54 0C-80-40-64-104-36-118H36C64-104 80-40 54 0Z", GINGER, OUTLINE),
    shape("M-36-6C-68-36-54-98 0-98S68-36 36-6Z", CREAM),
    shape("M-54 2c-4-20 36-20 32 0ZM22 2c-4-20 36-20 32 0Z", GINGER, OUTLINE),
    shape("M-46-152l-4-36 32 17q18-5 36 0l32-17-4 36c22 34-4 54-46 54s-68-20-46-54Z", GINGER, OUTLINE),
    shape("M-41-160l-2-17 15 8ZM41-160l2-17-15 8Z", PINK),
    line("M0-169v14M-11-167l2 10M11-167l-2 10", STRIPE, 4),
    line("M-30-122l-36-5M-30-116l-34 7M30-122l36-5M30-116l34 7", CREAM, 1.6),
    ...face[mood],
    shape("M-6-127H6l-6 8Z", "#d9566a", OUTLINE),
  ];
}

/** Its cut side has room for numbers. */
export function cheese() {
  return [
    shape("M-70-86 26-120q36 8 44 34Z", "#ffe58f", OUTLINE),
    shape("M-70-86H70V0H-70v-22a9 9 0 0 0 0-20Z", GOLD, OUTLINE),
    line("M57-14h0M-55-72h0", "#d9a030", 15),
    line("M59-73h0M-52-11h0M14-103h10M-16-94h4M44-96h3", "#d9a030", 8),
  ];
}

/** The glass that covers the cheese while nothing can win. */
export function dome() {
  const rim = { stroke: "#e9f6f6", "stroke-width": 2.5 };
  return [
    disc(0, -141, 7, "#cfe6e6", rim),
    shape("M-78 0V-84C-78-152 78-152 78-84V0Z", "#dff4f466", rim),
    line("M-64-52v-30q2-24 28-34", "#fffb", 6),
  ];
}
