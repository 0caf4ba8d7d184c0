// The moves of an analysis, with their variations. It knows how they branch, and nothing of what they do.

/**
 * @typedef {object} Branch A move, and all that follows it. The first of its children is the main one.
 * @property {Omit<App.Node, "parent">} move
 * @property {Branch | undefined} parent
 * @property {Branch[]} children
 */

export class Tree {
  /** @param {App.Node[]} moves @param {boolean} isDecided Whether the game has a result. */
  constructor(moves, isDecided) {
    /** @type {Branch[]} */
    const branches = [];
    for (const { parent, ...move } of moves) branches.push(attach(branches[parent], move));
    this.root = branches[0];
    this.isDecided = isDecided;
    /** In the order in which they were given. */
    this.given = branches;
  }

  /** Every branch, each before its children. */
  branches() {
    const [found, waiting] = [/** @type {Branch[]} */ ([]), [this.root]];
    for (let branch = waiting.pop(); branch; branch = waiting.pop()) {
      found.push(branch);
      waiting.push(...branch.children.toReversed());
    }
    return found;
  }

  /** As the application takes them, in the order of `branches`. @returns {App.Node[]} */
  flat() {
    const indexes = new Map(this.branches().map((branch, index) => [branch, index]));
    return [...indexes.keys()].map(({ move, parent }) => ({
      ...move,
      parent: parent ? (indexes.get(parent) ?? 0) : -1,
    }));
  }

  /** A move that is there already is not added twice. @param {Branch} parent @param {App.Move} move */
  add(parent, move) {
    const from = this.#continuing(parent);
    const known = from.children.find((child) => isSameMove(child.move, move));
    if (known) return known;
    const added = attach(from, move);
    from.children.sort(playableFirst);
    return added;
  }

  /** The move after this one that is this action with no dice, if any. @param {Branch} parent @param {string} action */
  find(parent, action) {
    return parent.children.find(({ move: { steps } }) => steps[0]?.action === action && !steps[0].dice);
  }

  /** A game ended where it did. What might have followed goes in a variation that repeats its last move. @param {Branch} branch */
  #continuing(branch) {
    const { move, parent } = branch;
    if (!(this.isDecided && move.is_end && parent)) return branch;
    const twin = parent.children.find((other) => other !== branch && isSameMove(other.move, move));
    return twin ?? attach(parent, bare(move));
  }
}

/** The moves that lead to a branch, with its own. @param {Branch} branch */
export function pathTo(branch) {
  const path = [];
  for (let at = branch; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

/** @param {Branch} branch */
export function stepsTo(branch) {
  return pathTo(branch).flatMap(({ move }) => move.steps);
}

/** @param {Branch} branch */
export function endOfLine(branch) {
  let at = branch;
  while (at.children.length) at = at.children[0];
  return at;
}

/** Itself, or the last position before it that can be reached. @param {Branch} branch */
export function lastPlayable(branch) {
  let at = branch;
  while (at.parent && !at.move.steps.length) at = at.parent;
  return at;
}

/** The first move of the innermost variation that it is in. In the main line there is none. @param {Branch} branch */
export function startOfVariation(branch) {
  return pathTo(branch).findLast((each) => each.parent?.children[0] !== each);
}

/** The next alternative to the nearest move that has any. @param {Branch} branch @param {1 | -1} way */
export function alternative(branch, way) {
  const fork = pathTo(branch).findLast(({ parent }) => (parent?.children.length ?? 0) > 1);
  const others = fork?.parent?.children ?? [];
  return fork && others.at((others.indexOf(fork) + way) % others.length);
}

/** Its variation takes the place of the line that it departs from. @param {Branch} branch */
export function promote(branch) {
  const start = startOfVariation(branch);
  const others = start?.parent?.children;
  if (start && others) others.unshift(...others.splice(others.indexOf(start), 1));
}

/** @param {Branch} branch */
export function makeMain(branch) {
  while (startOfVariation(branch)) promote(branch);
}

/** With all that follows it. Returns a function that puts it back. @param {Branch} branch */
export function remove(branch) {
  const others = branch.parent?.children ?? [];
  const place = others.indexOf(branch);
  others.splice(place, 1);
  others.sort(playableFirst);
  return () => void others.splice(place, 0, branch);
}

/** Without its notes. @param {Branch["move"]} move @returns {App.Move} */
export function bare({ marks, comments, preface, is_end, ...move }) {
  return move;
}

/** @param {Branch | undefined} parent @param {Branch["move"]} move @returns {Branch} */
function attach(parent, move) {
  const branch = { move, parent, children: [] };
  parent?.children.push(branch);
  return branch;
}

/** @param {Branch} one @param {Branch} other */
function playableFirst(one, other) {
  return Number(!one.move.steps.length) - Number(!other.move.steps.length);
}

/** A throw is the same whichever die came first. @param {App.Move} one @param {App.Move} other */
function isSameMove(one, other) {
  const actions = (/** @type {App.Move} */ { steps }) => steps.at(-1)?.action;
  return one.written === other.written && one.seat === other.seat && actions(one) === actions(other);
}
