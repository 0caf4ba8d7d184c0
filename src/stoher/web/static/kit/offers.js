// Buttons for the dock.

/** The actions of one word, as buttons. @param {State} state @returns {Offer[]} */
export function plainOffers(state) {
  return Object.entries(state.labels).map(([action, label]) => ({ action, label }));
}
