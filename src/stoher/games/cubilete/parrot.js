// The parrots, each of which grips the perch at 0,0.

import { box, dice, disc, GOLD, INK, line, OUTLINE, shape, words } from "../../kit/scenery.js";
import { svg } from "../../lib/dom.js";

/** @typedef {"plain" | "singing" | "glum"} Mood */

/** For each face from the ace down: the body, the wings, and the crest and tail. */
const FEATHERS = [
  ["#fffaf0", "#e6dcc8", GOLD],
  ["#e0402f", "#2f7fd0", GOLD],
  ["#3cae55", "#23804a", "#e0402f"],
  ["#2f7fd0", "#1f5aa0", GOLD],
  ["#f58a2e", "#3cae55", "#e0402f"],
  ["#9a62c9", "#6f43a0", "#f57ab0"],
];
const BODY = "M-26-78C-34-122 34-122 26-78 38-40 30-4 0-4S-38-40-26-78Z";
const CREST = "M-8-106q-16-8-14-22 12 2 17 12-4-14 5-22 9 8 5 22 5-10 17-12 2 14-14 22Z";
const TAIL = "M-15-12Q-22 14-15 30L-6 20 0 42 6 20 15 30Q22 14 15-12Z";
const FOLDED_WINGS = "M-24-72C-44-60-41-24-30-6L-18-30ZM24-72C44-60 41-24 30-6L18-30Z";
const RAISED_WINGS = "M-24-38Q-48-48-44-92l8 9 2-11L-20-66ZM24-38Q48-48 44-92l-8 9-2-11L20-66Z";
const EYES = {
  plain: () => line("M-11-91v2M11-91v2", INK, 7),
  singing: () => line("M-18-89q5-8 10 0M8-89q5-8 10 0", INK, 2.5),
  glum: () => line("M-19-89q6 3 11-3M19-89q-6 3-11-3", INK, 2.5),
};

/** It wears its die. @param {number} face @param {Mood} mood */
export function parrot(face, mood) {
  const [body, wings, plumes] = FEATHERS[face - 1];
  const sings = mood === "singing";
  return [
    shape(TAIL + CREST, plumes, OUTLINE),
    shape(sings ? RAISED_WINGS : FOLDED_WINGS, wings, OUTLINE),
    shape(BODY, body, OUTLINE),
    ...[-12, 12].map((x) => disc(x, -90, 11, "#fff", { ...OUTLINE, "stroke-width": 1 })),
    EYES[mood](),
    shape(sings ? "M-8-78C-10-52 10-52 8-78Z" : "M-7-78C-8-62 8-62 7-78Z", "#6b2a22", OUTLINE),
    shape("M-10-81q10-13 20 0Q7-71 0-65-7-71-10-81Z", "#ffb02e", OUTLINE),
    line("M-15-4v8m6-8v8M15-4v8m-6-8v8", INK, 7.5),
    line("M-15-4v8m6-8v8M15-4v8m-6-8v8", "#ffb02e", 4.5),
    box([-22.5, -56.5, 45, 45], INK, { rx: 10 }),
    dice([face], 0, -34, 43, "poker"),
  ];
}

/** The place of one that has yet to come. */
export function missingParrot() {
  const shadow = [TAIL + CREST, FOLDED_WINGS, BODY].map((outline) => shape(outline, "#0c4a6e"));
  return [svg("g", { opacity: 0.42 }, ...shadow), words(0, -52, "?", 46)];
}
