// The table: it joins the server, the scene and the dock, and knows no game.

import { offerSaving } from "../files/saving.js";
import { isThrow, rattle } from "../kit/dice.js";
import { plainOffers } from "../kit/offers.js";
import { announce } from "../lib/announcer.js";
import { byId, set } from "../lib/dom.js";
import { isRepeat, tableChanged, tableGoesOn } from "../lib/double-tap.js";
import { lazyImport, reasonFor } from "../lib/errors.js";
import { forgetTable, recallTable } from "../lib/memory.js";
import { afterTheFrame, pause } from "../lib/motion.js";
import { go, here, leaveFor, reload } from "../lib/navigation.js";
import { Conflict, Refusal } from "../lib/refusals.js";
import { showRulesInForce } from "../lib/rules-in-force.js";
import { TableClient } from "../lib/tables.js";
import { t } from "../lib/words.js";
import { Autoplay } from "./autoplay.js";
import { isInReview, markedStep, setInReview } from "./bookmark.js";
import { Clocks, isRunning, noteOnShow, pressTheClock } from "./clocks.js";
import { inform, withdrawQuestion } from "./dialogs.js";
import * as dock from "./dock.js";
import { celebrate, showEnding } from "./ending.js";
import { Feed } from "./feed.js";
import { keepPanelFitted } from "./fit.js";
import { focusNextMove } from "./focus.js";
import { explainGreyedButtons, explainIdleTouches } from "./greyed.js";
import { followHousehold, paintSeats } from "./household.js";
import { setUpJoining } from "./joining.js";
import { LiveConnection } from "./live-connection.js";
import { showMenu } from "./menu.js";
import { sayError, sayWhyNot } from "./messages.js";
import { wantsMyAnswer } from "./notice.js";
import { PremoveSetting } from "./premove-setting.js";
import { setPresence } from "./presence.js";
import { throwsOn, wasCutShort } from "./quick-player.js";
import { stopWaiting, waitForTheComputer } from "./readiness.js";
import { askForDice, closePad } from "./real-dice.js";
import { faceAt, Scene, seatElement } from "./scene.js";
import { Seating } from "./seating.js";
import { SmallChildren } from "./small-child.js";
import { putTipsAway, showTips } from "./tips.js";
import { pressOnTouch } from "./touch.js";
import { keepAwake } from "./wake-lock.js";

const COMPUTER_PAUSE = 550;
// A shorter wait shows nothing, so that the buttons do not flicker.
const NOTICEABLE_WAIT = 250;

const root = byId("table");
const client = new TableClient(here().pathname.split("/")[2]);
await setUpJoining(client);

/** The state on show. @type {State} */
let state;
let busy = true;
let dimming = 0;
/** What the face is showing of a move, ahead of the server. @type {Promise<unknown> | undefined} */
let anticipation;
/** The requests on their way, so that a double tap sends one. @type {Map<string, Promise<unknown>>} */
const underWay = new Map();

/** @type {Table} */
const table = {
  async play(action) {
    if (!table.listening()) return;
    early?.premoves?.cancel();
    if (state.real_dice || !state.actions.includes(action)) return askFirst(action).catch(explain);
    if (isThrow(action)) rattle();
    if (!state.table.opening) anticipation = face.anticipate?.(action);
    await send("play", { seq: state.seq, action, thought: pressTheClock() });
  },
  listening: () => !busy && !isRepeat() && state.actions.length > 0 && !early?.premoves?.hasAnswered(state),
  prompt(text, tone, heading) {
    dock.showPrompt(text ?? dock.promptLine(state), tone ?? (text ? "step" : undefined), heading);
    if (text) announce(heading ? `${heading}. ${text}` : text);
  },
  notNow() {
    if (table.listening()) sayWhyNot(`${t("That cannot be chosen now.")} ${dock.promptLine(state)}`);
  },
  reoffer: () => state && showOffers(),
  turnOffer: { action: "turn", label: t("Turn the board"), quiet: true, run: () => busy || face.turn?.() },
  drawOffer: { action: "draw", label: t("Offer a draw"), quiet: true, run: () => byId("draw").click() },
  seat: seatElement,
};

/** @type {Face} */
const face = (await import(new URL(root.dataset.face ?? "", document.baseURI).href)).mount(
  byId("face"),
  table,
);
const scene = new Scene(face, table);
const children = new SmallChildren(client, scene);
/** Its code is fetched when it is first wanted. @type {import("./review.js").Review | undefined} */
let review;
const seating = new Seating(client, send, (seat) => scene.badge(seat, state), playAgain);
const autoplay = new Autoplay({ state: () => state, busy: () => busy, send, reoffer: showOffers });
const feed = new Feed(
  (seq) => client.call("get_state", { seq }),
  show,
  Boolean(client.token) && !recallTable(client.id)?.opened,
);
const clocks = new Clocks({
  pause: (paused) => client.call("pause", { paused }).then(receive, explain),
  catchUp: () => feed.skip(),
  fetchNewest,
});
const hasMoveList = Boolean(document.getElementById("moves"));
const moves = hasMoveList
  ? new (await import("./moves.js")).MovesPlayed({
      client,
      scene,
      state: () => state,
      redraw: lookAgain,
      review: (seq) => review?.goToSeq(seq),
    })
  : undefined;
const early =
  face.premoving && new PremoveSetting({ board: face.premoving, table, feed, send, state: () => state });

const requests = {
  undo: () => send("undo", { seq: state.seq }),
  draw: () => send("offer_draw", { seq: state.seq }),
  resign: (/** @type {number} */ seat) => send("resign", { seat }),
  concede: (/** @type {number} */ seat, /** @type {string} */ size) =>
    send("concede", { seq: state.seq, seat, size }),
  delete: () => client.call("delete_table", {}).then(leaveForGood, explain),
};

/** Resolves once it is on show. @param {State} next @param {boolean} [isAfterAGap] */
function receive(next, isAfterAGap) {
  clocks.receive(next);
  return isAfterAGap ? feed.resume(next) : feed.receive(next);
}

/** @param {State} next @param {boolean} actOut */
async function show(next, actOut) {
  // The pad would hide a request, or send its throw to a turn that has passed.
  if (next.seq !== state?.seq || wantsMyAnswer(next)) closePad();
  // A request for a draw must not knock a half-made move out of somebody's hand.
  if (state && playsAlike(state, next)) {
    state = next;
    drawSeating();
    showWhoIsAwaited();
    setBusy(feed.behind);
    autoplay.goOn();
    return;
  }
  setBusy(true);
  stopWaiting();
  await anticipation;
  if (state?.actions.length && !autoplay.on) putTipsAway();
  await review?.stop();
  const isMyThrow =
    state?.has_dice && state.actions.length && !autoplay.on && next.events.some(({ faces }) => faces);
  let isCutShort = false;
  if (!moves?.staysBehind(next) && actOut && state) {
    if (state.computer_to_move && !state.clock) await pause(COMPUTER_PAUSE);
    if (isMyThrow) isCutShort = await wasCutShort(scene.actOut(next));
    else await scene.actOut(next);
  }
  if (!state) showRulesInForce(document, { ...next.options, players: next.seats.length });
  if (!state && next.has_dice) afterTheFrame().then(fetchSolidDice);
  const justEnded = next.over && state && !state.over;
  if (isMyThrow && throwsOn(state, next)) tableGoesOn();
  else tableChanged(isCutShort);
  state = next;
  draw();
  followHousehold(client, state, () => children.redraw());
  if (state.result) announce(`${state.result.headline} ${state.result.why}`, "turn");
  else if (state.actions.length) announce(`${dock.turnLine(state)}. ${dock.promptLine(state)}`, "turn");
  keepAwake(!state.over);
  if (!state.over) setInReview(false);
  else if (isInReview()) startReview(markedStep());
  showTips(state);
  if (justEnded) {
    withdrawQuestion();
    celebrate(state);
    byId("headline").focus();
  }
  const allHaveResigned = state.mine.length > 0 && state.mine.every((seat) => state.resigned.includes(seat));
  if (allHaveResigned && !state.over) feed.skip();
  autoplay.goOn();
  if (state.computer_to_move) waitForTheComputer(client);
  // The seat was handed over just as this page came back. Asking for the state takes it again.
  if (state.mine.some((seat) => state.away.includes(seat))) fetchNewest();
}

/** If they cannot be fetched, the flat ones serve. */
async function fetchSolidDice() {
  const code = await import("./throwing.js").catch(() => undefined);
  code?.offerThrows(() => table.listening() && !state.real_dice);
}

/** @param {State[]} states */
function playsAlike(...states) {
  const [one, other] = states.map(({ seq, names, seats, mine, away }) =>
    JSON.stringify([seq, names, seats, mine, away]),
  );
  return one === other;
}

function draw() {
  noteOnShow(state);
  paintSeats(state);
  scene.draw(moves?.onShow(state) ?? state);
  children.draw(state);
  showPanel(state.over ? "ending" : "dock");
  if (state.over) showEnding(state, (seat) => scene.badge(seat, state));
  else dock.showTurn(state, scene.badge(state.to_move ?? 0, state));
  if (state.winners.length === 1) byId("headline").prepend(faceAt(state.winners[0], state) || "");
  showOffers();
  drawSeating();
  set(root, { "data-seq": state.seq });
  setBusy(feed.behind);
  early?.draw();
  if (table.listening()) focusNextMove();
}

/** For another position of the move list. */
function lookAgain() {
  scene.draw(moves?.onShow(state) ?? state);
  seating.show(state);
}

/** Put the table back as it was before a request that came to nothing. @param {State} before */
function restore(before) {
  if (state.seq !== before.seq || feed.showing) return;
  if (byId("review").hidden) return draw();
  drawSeating();
  setBusy(feed.behind);
}

/** What is said and offered while the turn is elsewhere depends on who is there. */
function showWhoIsAwaited() {
  if (state.over || state.actions.length) return;
  dock.showPrompt(dock.promptLine(state));
  showOffers();
}

function drawSeating() {
  showMenu(state, requests);
  dock.showTools(state);
  seating.show(state);
}

function showOffers() {
  const skip = { action: "skip", label: t("Skip ahead"), quiet: true, run: () => feed.skip() };
  const faceOffers = state.actions.length && !state.table.opening ? face.offers?.(state) : undefined;
  const forPeople = state.actions.length ? (faceOffers ?? plainOffers(state)) : seating.offers(state);
  const offered = state.computer_to_move ? [skip] : forPeople;
  const mayPlayItself = !state.has_choices && !state.real_dice && state.mine.length > 0;
  if (autoplay.on) dock.showOffers([autoplay.offer()]);
  else if (mayPlayItself) dock.showOffers([...offered, autoplay.offer()]);
  else dock.showOffers(offered.length ? offered : [dock.idleOffer(state)]);
}

/** An action that is not on offer, or that may need the values of real dice. @param {string} action */
async function askFirst(action) {
  const before = state;
  setBusy(true);
  try {
    const { objection, dice: count } = await client.call("preview", { action });
    const dice = count ? await askForDice(count, face.diceStyle?.(before)) : undefined;
    if ((dice || !count) && !objection) {
      await send("play", { seq: before.seq, action, dice });
      return;
    }
    restore(before);
    if (objection) explain(new Refusal(objection));
  } catch (error) {
    restore(before);
    throw error;
  }
}

/** @param {"dock" | "ending" | "review"} shown */
function showPanel(shown) {
  for (const panel of ["dock", "ending", "review"]) byId(panel).hidden = panel !== shown;
}

/** @param {boolean} now */
function setBusy(now) {
  if (now && !busy) dimming = setTimeout(() => root.classList.add("waiting"), NOTICEABLE_WAIT);
  if (!now) {
    clearTimeout(dimming);
    root.classList.toggle("waiting", false);
  }
  busy = now;
  set(root, { "aria-busy": now });
}

function leaveForGood() {
  forgetTable(client.id);
  leaveFor("/");
}

function fetchNewest() {
  client.call("get_state", {}).then(receive, explain);
}

/** @type {Send} */
function send(method, args) {
  const request = JSON.stringify([method, args]);
  const outcome = underWay.get(request) ?? deliver(method, args).finally(() => underWay.delete(request));
  underWay.set(request, outcome);
  return outcome;
}

/** @type {Send} */
async function deliver(method, args) {
  const before = state;
  setBusy(true);
  try {
    await afterTheFrame(); // The tap's own effect comes first.
    await receive(await client.call(method, args));
    setBusy(feed.behind);
  } catch (error) {
    await anticipation;
    restore(before);
    explain(error);
    return error;
  }
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Conflict) fetchNewest();
  sayError(error, () => state);
}

async function fetchHint() {
  waitForTheComputer(client);
  const hint = await client.call("get_hint", {}).finally(() => state.computer_to_move || stopWaiting());
  return hint.seq === state.seq && !busy ? hint : null;
}

async function showHint() {
  if (face.help) return face.help(fetchHint);
  dock.showPrompt(t("Thinking…"), "hint");
  const hint = await fetchHint();
  if (!hint) return table.prompt();
  face.hint?.(hint.action, hint);
  dock.markHinted(hint.action);
  table.prompt(hint.why, "hint", hint.label);
}

/** @param {number} step */
async function startReview(step) {
  setInReview(true);
  const code = await lazyImport(() => import("./review.js")).catch(explain);
  if (!code || !state.over) return;
  review ??= new code.Review({ client, scene, face, state: () => state, leave: draw });
  showPanel("review");
  review.start([...(state.history?.seqs ?? [])], step);
  byId("review-forward").focus();
}

async function playAgain() {
  if (busy || isRepeat()) return;
  if (!state.host && !state.mine.length)
    return go(state.rematch ? `/tables/${state.rematch}` : `/games/${state.game}`);
  setBusy(true);
  await client.goToRematch(state.game).catch((error) => {
    setBusy(false);
    explain(error);
  });
}

set(byId("turn-board"), { hidden: face.turn ? null : "" }).addEventListener(
  "click",
  () => busy || face.turn?.(),
);
keepPanelFitted();
pressOnTouch(root);
explainGreyedButtons(root, (why) => isRepeat() || sayWhyNot(why));
if (root.dataset.kind === "dice") explainIdleTouches(byId("face"), table);
offerSaving(client);
dock.whenOffered(table.play);
for (const id of ["undo", "back-up"]) {
  byId(id).addEventListener("click", () => {
    const why = state && dock.whyNoUndo(state);
    if (isRepeat() || (busy ? !why : face.takeBack?.())) return;
    autoplay.switch(false);
    if (!why) requests.undo();
    else sayWhyNot(why);
  });
}
byId("hint").addEventListener("click", () => table.listening() && showHint().catch(explain));
byId("start-review").addEventListener("click", () => startReview(0));
byId("again").addEventListener("click", playAgain);

// The Back button may bring this page back as Again left it.
addEventListener("pageshow", (event) => event.persisted && restore(state));

new LiveConnection(client, {
  onState: receive,
  isUrgent: isRunning,
  onPresence(presence) {
    if (!setPresence(presence) || !state) return;
    seating.show(state);
    showWhoIsAwaited();
  },
  onOnline(online) {
    byId("offline").hidden = online;
  },
  onDeleted() {
    keepAwake(false);
    forgetTable(client.id);
    inform(t("The table is gone"), t("Its host has deleted it."), leaveForGood);
  },
  onDamaged() {
    keepAwake(false);
    // Asking for the state brings the reason.
    client
      .call("get_state", {})
      .then(reload, (error) => inform(t("That did not work"), reasonFor(error), () => leaveFor("/")));
  },
});
