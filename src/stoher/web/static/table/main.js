// The table: it joins the server, the scene and the dock, and knows no game.

import { plainOffers } from "../kit/offers.js";
import { Refusal, sitDown, TableClient } from "../lib/api.js";
import { byId, set } from "../lib/dom.js";
import { recallTable, remember, rememberTable } from "../lib/memory.js";
import { pause } from "../lib/motion.js";
import { t } from "../lib/words.js";
import * as dock from "./dock.js";
import { isRepeat, tableChanged } from "./double-tap.js";
import { celebrate, showEnding } from "./ending.js";
import { Feed } from "./feed.js";
import { focusNextMove } from "./focus.js";
import { showMenu } from "./menu.js";
import { askFaces } from "./real-dice.js";
import { Review } from "./review.js";
import { announce, Scene, seatElement } from "./scene.js";

const COMPUTER_PAUSE = 550;
const STALE = 409;

const root = byId("table");
const client = new TableClient(root.dataset.id ?? "");

/** The state on show. @type {State} */
let state;
let busy = true;
let playingItself = false;

/** @type {Table} */
const table = {
  async play(action) {
    if (!table.listening()) return;
    if (state.actions.includes(action) && !state.real_dice) await send("actions", { seq: state.seq, action });
    else await askFirst(action).catch(explain);
  },
  listening: () => !busy && !isRepeat() && state.actions.length > 0,
  prompt(text, tone, heading) {
    dock.showPrompt(text ?? dock.promptLine(state), tone, heading);
    if (text) announce(heading ? `${heading}. ${text}` : text);
  },
  reoffer: () => state && showOffers(),
  turnOffer: { action: "turn", label: t("Turn the board"), quiet: true, run: () => busy || face.turn?.() },
  drawOffer: { action: "draw", label: t("Offer a draw"), quiet: true, run: () => byId("draw").click() },
  seat: seatElement,
};

/** @type {Face} */
const face = (await import(`../faces/${root.dataset.face}.js`)).mount(byId("face"), table);
const scene = new Scene(face, table);
const review = new Review({ client, scene, face, state: () => state, showPanel, leave: draw });
const feed = new Feed(
  (seq) => client.stateAt(seq),
  show,
  Boolean(client.token) && !recallTable(client.id)?.opened,
);

const requests = {
  undo: () => send("undo", { seq: state.seq }),
  draw: () => send("draw", { seq: state.seq }),
  resign: (/** @type {number} */ seat) => send("resign", { seat }),
};

/** @param {State} next @param {boolean} actOut */
async function show(next, actOut) {
  setBusy(true);
  await review.stop();
  if (actOut && state) {
    if (state.computer_to_move) await pause(COMPUTER_PAUSE);
    await scene.actOut(next);
  }
  const justEnded = next.over && state && !state.over;
  state = next;
  tableChanged();
  draw();
  keepInMemory();
  if (state.result) announce(`${state.result.headline} ${state.result.why}`);
  else if (state.actions.length) announce(`${dock.turnLine(state)}. ${dock.promptLine(state)}`);
  if (justEnded) {
    celebrate(state);
    byId("headline").focus();
  }
  const allHaveResigned = state.mine.length > 0 && state.mine.every((seat) => state.resigned.includes(seat));
  if (allHaveResigned && !state.over) feed.skip();
  if (playingItself) playByItself();
}

function draw() {
  scene.draw(state);
  showMenu(state, requests);
  showPanel(state.over ? "ending" : "dock");
  if (state.over) showEnding(state, (seat) => scene.badge(seat, state));
  else dock.showTurn(state, scene.badge(state.to_move ?? 0, state));
  showOffers();
  set(root, { "data-seq": state.seq });
  setBusy(feed.behind);
  if (table.listening()) focusNextMove();
}

function showOffers() {
  const itself = {
    action: "play-itself",
    label: playingItself ? t("Stop") : t("Play by itself"),
    quiet: true,
    run() {
      playingItself = !playingItself;
      showOffers();
      playByItself();
    },
  };
  const skip = { action: "skip", label: t("Skip ahead"), quiet: true, run: () => feed.skip() };
  const faceOffers = state.actions.length && !state.table.opening ? face.offers?.(state) : undefined;
  const offered = state.computer_to_move ? [skip] : (faceOffers ?? plainOffers(state));
  if (playingItself) dock.showOffers([itself]);
  else if (!state.has_choices && !state.real_dice && state.mine.length) dock.showOffers([...offered, itself]);
  else
    dock.showOffers(
      offered.length ? offered : [{ action: "", label: state.actions.length ? t("Make your choice") : "…" }],
    );
}

async function playByItself() {
  const { seq, actions } = state;
  await pause(COMPUTER_PAUSE);
  if (playingItself && !busy && seq === state.seq && actions.length)
    send("actions", { seq, action: actions[0] });
}

/** An action that is not on offer, or that may need the faces of real dice. @param {string} action */
async function askFirst(action) {
  const before = state;
  setBusy(true);
  try {
    const { objection, dice: count } = await client.preview(action);
    const dice = count ? await askFaces(count, face.family?.(before)) : [];
    if (dice && before.actions.includes(action))
      return await send("actions", { seq: before.seq, action, dice });
    if (state === before) draw();
    if (objection) explain(new Refusal(objection));
  } catch (error) {
    if (state === before) draw();
    throw error;
  }
}

/** @param {"dock" | "ending" | "review"} shown */
function showPanel(shown) {
  for (const panel of ["dock", "ending", "review"]) byId(panel).hidden = panel !== shown;
}

/** @param {boolean} now */
function setBusy(now) {
  busy = now;
  set(root, { "aria-busy": now });
}

function keepInMemory() {
  if (!client.token) return;
  rememberTable(client.id, { names: state.names, seen: Date.now(), opened: true, shelved: state.over });
  const gaveUpAlone = state.names.length === 1 && !state.winners.length;
  if (state.over && !gaveUpAlone) remember(`played:${state.game}`, true);
}

/** @param {Parameters<TableClient["send"]>[0]} route @param {object} body */
async function send(route, body) {
  const before = state;
  setBusy(true);
  try {
    await feed.receive(await client.send(route, body));
  } catch (error) {
    if (state === before && !feed.showing) draw();
    explain(error);
  }
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.status === STALE) client.newest().then((newest) => feed.receive(newest), explain);
  dock.showPrompt(error.message, "refusal");
  if (state.over) byId("why").textContent = error.message;
  announce(error.message);
}

async function fetchHint() {
  const hint = await client.hint();
  return hint.seq === state.seq && !busy ? hint : null;
}

async function showHint() {
  if (face.help) return face.help(fetchHint);
  dock.showPrompt(t("Thinking…"), "hint");
  const hint = await fetchHint();
  if (!hint) return;
  face.hint?.(hint.action, hint);
  dock.markHinted(hint.action);
  table.prompt(hint.why, "hint", hint.label);
}

set(byId("turn-board"), { hidden: face.turn ? null : "" }).addEventListener(
  "click",
  () => busy || face.turn?.(),
);
dock.whenOffered(table.play);
for (const id of ["undo", "back-up"]) {
  byId(id).addEventListener("click", () => {
    if (busy || isRepeat() || face.takeBack?.()) return;
    playingItself = false;
    if (state.can_undo && !state.computer_to_move) requests.undo();
  });
}
byId("hint").addEventListener("click", () => table.listening() && showHint().catch(explain));
byId("again").addEventListener("click", async () => {
  if (busy || isRepeat()) return;
  setBusy(true);
  const { game, seats, given_names: names, options, real_dice } = state;
  await sitDown({ game, seats, names, options, real_dice }).catch((error) => {
    setBusy(false);
    explain(error);
  });
});

// The Back button may bring this page back as Again left it.
addEventListener("pageshow", (event) => event.persisted && draw());

client.listen(
  (pushed) => feed.receive(pushed),
  (online) => {
    byId("offline").hidden = online;
  },
);
