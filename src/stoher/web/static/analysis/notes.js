// How moves and their notes read: numbers, marks, and comments with the commands that programs put in them.

const COMMAND = /\[%[^\]]*\]/g;
/** The standard NAGs that have a sign. */
const SIGNS = /** @type {Record<string, string>} */ ({
  ...{ $1: "!", $2: "?", $3: "!!", $4: "??", $5: "!?", $6: "?!", $7: "□", $8: "□" },
  ...{ $10: "=", $11: "=", $13: "∞", $14: "+=", $15: "=+", $16: "±", $17: "∓", $18: "+−", $19: "−+" },
  ...{ $22: "⊙", $23: "⊙", $32: "⟳", $33: "⟳", $36: "↑", $37: "↑", $40: "→", $41: "→", $44: "=∞", $45: "=∞" },
  ...{ $132: "⇆", $133: "⇆", $138: "⊕", $139: "⊕", $140: "∆", $142: "⌓", $146: "N" },
});
/** Those that can be given here: of the move, and of the position. A move has at most one of each kind. */
export const MARKS = [
  ["$3", "$1", "$5", "$6", "$2", "$4"],
  ["$18", "$16", "$14", "$10", "$13", "$15", "$17", "$19"],
];

/** @param {string} mark */
export function signOf(mark) {
  return SIGNS[mark] ?? mark;
}

/** As they follow a move: "!? ±". @param {string[]} marks */
export function signsOf(marks) {
  return marks.map((mark, index) => (index || !MARKS[0].includes(mark) ? " " : "") + signOf(mark)).join("");
}

/** Take a mark away, or give it in the place of any of its kind. @param {string[]} marks @param {string} mark */
export function withMarkSwitched(marks, mark) {
  const others = marks.filter((each) => !MARKS.find((kind) => kind.includes(mark))?.includes(each));
  if (marks.includes(mark)) return others;
  return MARKS[0].includes(mark) ? [mark, ...others] : [...others, mark];
}

/** What people wrote, without the commands. @param {string[]} comments */
export function wordsIn(comments) {
  return comments
    .map((comment) => comment.replace(COMMAND, "").trim())
    .filter(Boolean)
    .join("\n");
}

/** Other words, with the same commands. @param {string[]} comments @param {string} words */
export function withWords(comments, words) {
  const comment = [...(comments.join(" ").match(COMMAND) ?? []), words.trim()].join(" ").trim();
  return comment ? [comment] : [];
}

/** The time left, without leading zeros. @param {string[]} comments */
export function clockIn(comments) {
  return /\[%clk\s+(?:0+:0?(?=\d+:))?([\d:]+)/.exec(comments.join(" "))?.[1];
}

/** The rings of `[%csl Ge4]` have one place, and the arrows of `[%cal Re2e4]` two. @param {string[]} comments */
export function shapesIn(comments) {
  const lists = [...comments.join(" ").matchAll(/\[%c[as]l\s([^\]]*)\]/g)].map(([, list]) => list);
  return [...lists.join().matchAll(/\b([GRYB])([a-h][1-8])([a-h][1-8])?\b/g)].map(([, colour, from, to]) => ({
    colour,
    places: to && to !== from ? [from, to] : [from],
  }));
}

/** @param {string} written @param {Record<string, string>} letters */
export function inOwnLetters(written, letters) {
  const parts = Object.keys(letters).filter((part) => /^\w+$/.test(part));
  if (!parts.length || written.startsWith("/")) return written;
  return written.replace(new RegExp(parts.join("|"), "g"), (part) => letters[part]);
}

/** @typedef {{seat: number, ply: number}} Turn */

/** Several moves of one seat, such as a throw and its play, are one ply. @param {Turn} before @param {{seat: number, ply?: number}} move @returns {Turn} */
export function turnAfter(before, { seat, ply }) {
  return { seat, ply: ply ?? before.ply + Number(seat !== before.seat) };
}

/** "12." or "12…", or nothing where a line runs on. @param {Turn} before @param {Turn} turn @param {boolean} isInterrupted */
export function numberOf(before, { ply }, isInterrupted) {
  const isDue = isInterrupted || (ply % 2 === 0 && ply !== before.ply);
  return isDue ? `${Math.floor(ply / 2) + 1}${ply % 2 ? "…" : "."}` : "";
}
