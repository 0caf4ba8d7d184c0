// The analysis board: it joins the work, the game's face, the moves and the engine. It knows no game.

import { connectDialogs } from "../kit/dialogs.js";
import { byId, one, set } from "../lib/dom.js";
import { lazyImport } from "../lib/errors.js";
import { go, here, reload } from "../lib/navigation.js";
import { NoAnswer } from "../lib/refusals.js";
import { startGame } from "../lib/tables.js";
import { call, whenReachable } from "../lib/transport.js";
import { t } from "../lib/words.js";
import { annotate } from "./annotating.js";
import { Board } from "./board.js";
import { showEarlier } from "./earlier.js";
import { outsideEngine } from "./engine.js";
import { Lines } from "./lines.js";
import { MoveTree } from "./move-tree.js";
import { showSaving } from "./saving.js";
import { drawShapes } from "./shapes.js";
import { say, sayError } from "./status.js";
import { alternative, endOfLine, lastPlayable } from "./tree.js";
import { facts, goToNew, NOT_KEPT, openWork, pathOf } from "./work.js";

const root = byId("analysis");
const menu = one("#menu", HTMLDialogElement);
/** @param {string} [path] */
const gameScript = (path = "") => import(new URL(path, document.baseURI).href);
/** @param {string} id @param {() => unknown} act */
const onClick = (id, act) =>
  byId(id).addEventListener("click", () => Promise.resolve().then(act).catch(sayError));

menu.addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("button") && menu.close(),
  true,
);
connectDialogs();

const query = here().searchParams;
const learning = query.has("learn") ? lazyImport(() => import("./practice.js")) : undefined;

Promise.all([openWork(), gameScript(root.dataset.face), learning]).then(
  ([work, { mount }, practice]) => (practice ? practice.start(work, mount, query) : start(work, mount)),
  (error) => {
    set(root, { "aria-busy": false, "data-refused": "" });
    sayError(error);
    if (error instanceof NoAnswer) whenReachable().then(reload);
  },
);

/** @param {import("./work.js").Work} work @param {(root: HTMLElement, table: Table) => Face} mount */
async function start(work, mount) {
  const board = new Board(work, mount);
  const openNotes = () => annotate(work, moves, board);
  const moves = new MoveTree(work, openNotes);
  const lines = new Lines(work, board, moves);
  /** @type {import("./editor.js").Editor | undefined} */
  let editor;

  /** @param {import("./tree.js").Branch} branch @param {App.Position | undefined} position */
  const think = (branch, position) =>
    lines.lookAt(!work.setup && branch === lastPlayable(branch) ? branch : undefined, position);

  async function openEditor() {
    const [{ Editor }, { editorLook }] = await lazyImport(() =>
      Promise.all([import("./editor.js"), gameScript(root.dataset.script)]),
    );
    if (!board.position) return;
    editor ??= new Editor(work, editorLook, () => think(work.current, board.position));
    editor.open(board.position);
    lines.lookAt();
  }

  /** The person takes the side that is at the bottom. */
  function playTheComputer() {
    if (!board.position) return;
    const { options, state } = board.position;
    const seats = [0, 1].map((seat) => (seat === work.bottom ? "human" : "best"));
    const first = work.about.options.first === null ? null : state.to_move;
    return startGame({ game: facts.game, seats, options: { ...options, first } });
  }

  /** @type {Record<string, [key: string, act: () => unknown]>} */
  const buttons = {
    "to-start": ["Home", () => work.goTo(work.tree.root)],
    "step-back": ["ArrowLeft", () => work.goTo(work.current.parent)],
    "step-on": ["ArrowRight", () => work.goTo(work.current.children[0])],
    "to-end": ["End", () => work.goTo(endOfLine(work.current))],
    "turn-board": ["f", () => board.turn()],
    annotate: ["c", openNotes],
  };
  for (const [id, [, act]] of Object.entries(buttons)) onClick(id, act);
  listenForKeys(() => !work.setup, {
    ...Object.fromEntries(Object.values(buttons)),
    ArrowUp: () => work.goTo(alternative(work.current, -1)),
    ArrowDown: () => work.goTo(alternative(work.current, 1)),
    l: () => byId("engine-switch").click(),
    " ": () => lines.play(0, 1),
  });
  onClick("save", () => board.position && showSaving(work, board.position));
  onClick("show-earlier", () => showEarlier(work.id));
  onClick("open-editor", openEditor);
  onClick("learn", () => go(`${pathOf(work.id)}&learn`));
  onClick("open-menu", () => set(byId("learn"), { hidden: work.tree.root.children.length ? null : "" }));
  onClick("play-from-here", playTheComputer);
  onClick("begin-anew", async () => {
    const options = { ...board.position?.options, position: null };
    goToNew(await call("begin_analysis", { game: facts.game, options }), 0);
  });

  const greyTheEnds = () => {
    for (const id of ["to-start", "step-back"]) set(byId(id), { "aria-disabled": !work.current.parent });
    for (const id of ["step-on", "to-end"]) set(byId(id), { "aria-disabled": !work.current.children.length });
  };
  for (const kind of ["moved", "edited"]) work.addEventListener(kind, greyTheEnds);
  work.addEventListener("not-kept", () =>
    setTimeout(() => board.follow().then(() => say(NOT_KEPT, "refusal"))),
  );
  // Another tab has changed this analysis, or the Back button has brought the page back as it was left.
  addEventListener("storage", ({ key }) => key?.endsWith(`analysis:${work.id}`) && reload());
  addEventListener("pageshow", ({ persisted }) => persisted && reload());

  board.onPosition = (branch, position) => {
    const isFirst = !board.position;
    moves.letters = position.letters;
    if (isFirst) moves.draw();
    byId("play-from-here").hidden = position.state.over;
    drawShapes();
    think(branch, position);
  };
  board.onDrawn = ({ move }) => drawShapes(move.comments);
  (await outsideEngine())?.connect((source) => lines.use(source));
  greyTheEnds();
  await board.follow();
  if (work.standsInForALostOne)
    say(t("That analysis is not kept in this browser. This is a new one."), "refusal");
  if (work.setup) await openEditor().catch(sayError);
}

/** The board, a field and a button keep the keys that they use. @param {() => boolean} isListening @param {Record<string, () => unknown>} keys */
function listenForKeys(isListening, keys) {
  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const isTaken =
      target instanceof Element &&
      target.closest(key === " " ? "dialog, a, input, .tools, .lines, .ranking, .bar, .said" : "dialog");
    if (
      !Object.hasOwn(keys, key) ||
      altKey ||
      ctrlKey ||
      metaKey ||
      defaultPrevented ||
      isTaken ||
      !isListening()
    )
      return;
    event.preventDefault();
    keys[key]();
  });
}
