// The picture on each of the dock's buttons. They are drawn in `templates/table-pictures.svg` and the sprite.

/** For each picture, the first words of the actions that have it. */
const VERBS = {
  throw: ["roll", "keep"],
  bank: ["hold", "bank"],
  stand: ["stand"],
  pass: ["pass"],
  piece: ["move", "enter"],
  stake: ["stake", "cover", "raise", "limit", "even", "odd"],
  double: ["double"],
  tick: ["accept", "take", "use"],
  close: ["refuse", "drop"],
  edit: ["cross", "score"],
  again: ["reset"],
  undo: ["take-back", "resume"],
  skip: ["skip", "stand-in"],
  swap: ["turn"],
  draw: ["draw"],
  invite: ["invite", "sit-down"],
  point: [""], // A greyed button waits for something to be touched on the table.
};

/** @param {Offer} offer */
export function pictureFor({ picture, action }) {
  const [verb] = action.split(" ");
  return picture ?? Object.entries(VERBS).find(([, verbs]) => verbs.includes(verb))?.[0] ?? "play";
}
