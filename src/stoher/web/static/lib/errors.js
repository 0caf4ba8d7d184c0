// Showing what has gone wrong: a refusal, a server that does not answer, or a fault in the page itself.

import { fill } from "./dom.js";
import { reload } from "./navigation.js";
import { NoAnswer, Refusal } from "./refusals.js";
import { isReachable, noAnswerError, whenReachable } from "./transport.js";
import { t } from "./words.js";

/** An error that is no refusal is a fault in the page, and goes to the console too. @param {unknown} error */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.message;
  reportError(error);
  return t("This page has gone wrong. Please reload it.");
}

/**
 * Put the reason in a place. If it is that the server does not answer, it goes when the server is back.
 * @param {Element} place
 * @param {unknown} error
 * @param {() => unknown} [recover] By default, it empties the place.
 */
export function showError(place, error, recover = () => fill(place)) {
  const reason = reasonFor(error);
  if (error instanceof NoAnswer) whenReachable().then(() => place.textContent === reason && recover());
  return fill(place, reason);
}

/**
 * Import code when it is first wanted. A browser does not try a failed import again, so that needs a reload.
 * @template Module
 * @param {() => Promise<Module>} importing
 */
export async function lazyImport(importing) {
  try {
    return await importing();
  } catch (error) {
    if (await isReachable()) throw error;
    whenReachable().then(() => reload());
    throw noAnswerError();
  }
}
