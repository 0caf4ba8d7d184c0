// The page's only way to the application, on the static site: messages to the shell's workers.
// It stands in the place of the server's module, whose comments say what each function does.

import { Conflict, NoAnswer, Refusal } from "./refusals.js";
import { showingProgress } from "./starting.js";
import { language, t } from "./words.js";

export const reachesOtherDevices = /** @type {boolean} */ (false);

/** Nobody is waiting for these, or the page shows its own progress. @type {Method[]} */
const UNANNOUNCED = [
  "get_overview",
  "take_over",
  "get_achievements",
  "note_answer",
  "get_puzzle_answers",
  "get_daily_puzzle",
  "get_days",
  "get_perfect_play",
  "get_readiness",
  "get_hint",
  "find_lines",
  "find_mistakes",
  "judge_move",
  "relay_lines",
];
/** @type {Method[]} */
const WORTH_KEEPING = ["create_table", "import_game", "play_evening", "begin_pad", "merge_household"];
const { engine, whenWorthRetrying } = parent.stoher ?? {};

/**
 * @template {Method} M
 * @param {M} method
 * @param {App.Arguments[M]} args
 * @param {string} [token]
 * @returns {Promise<App.Results[M]>}
 */
export async function call(method, args, token) {
  const { content: file, ...plain } = /** @type {{content?: Blob}} */ (args);
  // Firefox asks the person about this, so it waits until there is something to keep.
  if (WORTH_KEEPING.includes(method)) navigator.storage?.persist?.().catch(() => {});
  const answering = engine.call(method, JSON.stringify([method, plain, token ?? null, language]), file);
  if (!UNANNOUNCED.includes(method)) showingProgress(answering, () => engine.progress(method));
  const { result, problem, kinds, failure } = JSON.parse(await answering);
  if (failure === "download") throw noAnswerError();
  if (failure === "crash") throw new Refusal(t("That did not work. Please try again."));
  if (failure)
    throw new Refusal(t("The games cannot start in this browser. Try again, or update it or use another."));
  if (!problem) return result;
  const Kind = kinds.includes("Conflict") ? Conflict : Refusal;
  throw new Kind(problem.in_a_form ?? problem.detail, problem.option);
}

/**
 * @param {string} tableId
 * @param {string | undefined} token
 * @param {(message: State | App.Presence) => void} onMessage
 * @param {(reason: CloseReason) => void} onClose
 */
export function watch(tableId, token, onMessage, onClose) {
  /** @type {App.Presence} */
  let presence = { present: [], watching: 0 };
  const unwatch = engine.watch(JSON.stringify([tableId, token ?? null, language]), {
    onMessage(json) {
      const message = JSON.parse(json);
      if ("present" in message) presence = message;
      onMessage(message);
    },
    onClose,
  });
  const close = () => {
    removeEventListener("pagehide", leave);
    unwatch();
  };
  // The browser may keep the whole shell for the Back button, and this page then goes on.
  const leave = (/** @type {PageTransitionEvent} */ event) => event.persisted || close();
  addEventListener("pagehide", leave);
  return { ping: () => void Promise.resolve(presence).then(onMessage), close };
}

export async function isReachable() {
  return parent.stoher.offline().status !== "paused";
}

export function whenReachable() {
  return whenWorthRetrying();
}

export function noAnswerError() {
  return new NoAnswer(t("This part is not on your device yet. Connect to the internet, and try again."));
}
