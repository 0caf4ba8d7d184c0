// The analysis that is open: its moves, the one on show, and keeping both.

import { byId } from "../lib/dom.js";
import { forget, recall, recallTable } from "../lib/memory.js";
import { go, here, setQuery } from "../lib/navigation.js";
import { Refusal } from "../lib/refusals.js";
import { call } from "../lib/transport.js";
import { t } from "../lib/words.js";
import * as keeping from "./keeping.js";
import { bare, pathTo, stepsTo, Tree } from "./tree.js";

/** @typedef {import("./tree.js").Branch} Branch */

/** @type {{game: string, usual: Record<string, unknown>, pieces: [string, string][], most_on_a_place: number}} */
export const facts = JSON.parse(byId("facts").textContent);

export const NOT_KEPT = t("This browser will not store the analysis. Save it to a file before you leave.");

/** It tells of "moved" when another move is on show, "edited" after any change, and "not-kept". */
export class Work extends EventTarget {
  /** @type {WeakMap<Branch, Promise<App.Position>>} */
  #positions = new WeakMap();
  standsInForALostOne = false;

  /** @param {string} id @param {App.Analysis} analysis */
  constructor(id, analysis) {
    super();
    const { at, bottom, setup } = keeping.recallPlace(id);
    this.id = id;
    this.about = analysis;
    this.tree = new Tree(analysis.moves, Boolean(analysis.result));
    this.current = this.tree.branches()[at] ?? this.tree.root;
    /** The seat at the bottom of the board. */
    this.bottom = bottom;
    /** The editor's position, while that is open. */
    this.setup = setup;
  }

  /** @returns {App.Analysis} */
  analysis() {
    return { ...this.about, moves: this.tree.flat() };
  }

  /** A position, as the application's methods take one. @param {Branch} branch */
  place(branch) {
    return { game: this.about.game, options: this.about.options, steps: stepsTo(branch) };
  }

  /** @param {Branch} branch One that can be played. */
  position(branch) {
    const known = this.#positions.get(branch);
    if (known) return known;
    const asked = call("try_moves", this.place(branch)).then(({ position }) => position);
    asked.catch(() => this.#positions.delete(branch));
    this.#positions.set(branch, asked);
    return asked;
  }

  /** @param {Branch | undefined} branch */
  goTo(branch) {
    if (!branch || branch === this.current) return;
    this.current = branch;
    this.keepPlace();
    this.dispatchEvent(new Event("moved"));
  }

  /** Play from the move on show, and go to the last of these. @param {string[]} actions @param {number[]} [dice] */
  async play(actions, dice) {
    const from = this.current;
    const known = actions.length === 1 && this.tree.find(from, actions[0]);
    if (known) return this.goTo(known);
    const { moves, position } = await call("try_moves", { ...this.place(from), actions, dice });
    if (from !== this.current) return;
    const last = moves.reduce((branch, move) => this.tree.add(branch, move), from);
    this.#positions.set(last, Promise.resolve(position));
    this.edited();
    this.goTo(last);
  }

  /** Call it after any change to the tree, or to what is said `about` the game. */
  edited() {
    const isKept = keeping.keepAnalysis(this.id, this.analysis(), true);
    this.keepPlace();
    this.dispatchEvent(new Event("edited"));
    if (!isKept) this.dispatchEvent(new Event("not-kept"));
  }

  keepPlace() {
    const at = this.tree.branches().indexOf(this.current);
    keeping.keepPlace(this.id, { at, bottom: this.bottom, setup: this.setup });
  }
}

/** @param {string} id */
export function pathOf(id) {
  return `/analysis/${facts.game}?id=${id}`;
}

/** The Back button leads to the analysis before it. @param {App.Analysis} analysis @param {number} bottom */
export function goToNew(analysis, bottom) {
  const id = keeping.newId();
  keeping.makeRoom();
  if (!keeping.keepAnalysis(id, analysis, Boolean(analysis.options.position))) throw new Refusal(NOT_KEPT);
  keeping.keepPlace(id, { at: 0, bottom });
  go(pathOf(id));
}

/** The one that the address asks for. With none named, it is the latest of this game, or a new one. */
export async function openWork() {
  const query = here().searchParams;
  const work = await asked(query);
  work.standsInForALostOne = query.has("id") && query.get("id") !== work.id;
  setQuery(new URLSearchParams({ id: work.id }));
  return work;
}

/** @param {URLSearchParams} query */
async function asked(query) {
  const table = query.get("table");
  if (table) return ofTable(table, query.has("step") ? Number(query.get("step")) : undefined);
  if (query.has("file")) {
    const record = recall("to-analyse", "");
    if (!record) throw new Refusal(t("This browser has no room to hand the file over."));
    const analysis = await call("analyse_game", { content: new Blob([record]), number: 1 });
    forget("to-analyse");
    return begun(keeping.newId(), analysis);
  }
  const own = keeping.keptAnalyses().filter(({ analysis }) => analysis.game === facts.game);
  const kept = query.has("id") ? own.find(({ id }) => id === query.get("id")) : own[0];
  if (kept) return new Work(kept.id, kept.analysis);
  return begun(keeping.newId(), await call("begin_analysis", { game: facts.game, options: facts.usual }));
}

/** What was tried in the same game before is still there. @param {string} table_id @param {number} [step] */
async function ofTable(table_id, step) {
  const { analysis, at, seq, seat } = await call(
    "analyse_table",
    { table_id, step },
    recallTable(table_id)?.token,
  );
  if (analysis.game !== facts.game) throw new Refusal(t("That table has another game."));
  const id = `${table_id}-${seq}`;
  const kept = keeping.recallAnalysis(id);
  const work = kept ? new Work(id, kept.analysis) : begun(id, analysis);
  const played = pathTo(new Tree(analysis.moves, false).given[at]);
  work.current = played.reduce((branch, { move }) => work.tree.add(branch, bare(move)), work.tree.root);
  [work.bottom, work.setup] = [seat, undefined];
  if (kept) keeping.keepAnalysis(id, work.analysis(), kept.isEdited);
  work.keepPlace();
  return work;
}

/** @param {string} id @param {App.Analysis} analysis */
function begun(id, analysis) {
  keeping.makeRoom();
  keeping.keepAnalysis(id, analysis, false);
  return new Work(id, analysis);
}
