// What has gone wrong, in words: a refusal, a server that does not answer, or a fault in the page itself.

import { fill } from "./dom.js";
import { t } from "./words.js";

const ASK_AGAIN = 1000;
const PATIENCE = 4000;

/** A refusal or a failure, in words that are fit to show. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status @param {string} [option] The one at fault in a set-up. */
  constructor(message, status = 0, option = undefined) {
    super(message);
    this.option = option;
    this.status = status;
  }
}

export class NoAnswer extends Refusal {
  constructor() {
    super(t("The server does not answer. Is stoher still running?"));
  }
}

/** @type {(() => void)[]} */
const waiting = [];
let timer = 0;

/** An error that is no refusal is a fault in the page, and goes to the console too. @param {unknown} error */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.message;
  reportError(error);
  return t("This page has gone wrong. Please reload it.");
}

/**
 * Put the reason in a place. That the server does not answer is taken away again when it does.
 * @param {Element} place
 * @param {unknown} error
 * @param {() => unknown} [recover] By default, it empties the place.
 */
export function showTrouble(place, error, recover = () => fill(place)) {
  const reason = reasonFor(error);
  if (error instanceof NoAnswer) serverIsBack().then(() => place.textContent === reason && recover());
  return fill(place, reason);
}

/** Resolves when the server is next heard from. @returns {Promise<void>} */
export function serverIsBack() {
  if (!waiting.length) keepAsking();
  return new Promise((resolve) => waiting.push(resolve));
}

export function heardFromServer() {
  clearTimeout(timer);
  for (const resolve of waiting.splice(0)) resolve();
}

/**
 * Fetch code that is wanted late. A browser does not try a failed import again, so only a reload mends one.
 * @template Module
 * @param {() => Promise<Module>} importing
 */
export async function lateImport(importing) {
  try {
    return await importing();
  } catch (error) {
    if (await answers()) throw error;
    serverIsBack().then(() => location.reload());
    throw new NoAnswer();
  }
}

function keepAsking() {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    if (await answers()) heardFromServer();
    else if (waiting.length) keepAsking();
  }, ASK_AGAIN);
}

function answers() {
  return fetch("/health", { signal: AbortSignal.timeout(PATIENCE) }).then(
    (response) => response.ok,
    () => false,
  );
}
