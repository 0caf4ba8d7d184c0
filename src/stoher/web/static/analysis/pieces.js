// The editor's pieces: for each place, a letter for every piece on it. White's are capitals.

/** @typedef {Record<string, string>} Pieces */

/** @param {string} letter */
export function isWhite(letter) {
  return letter !== letter.toLowerCase();
}

/** @param {Pieces} pieces @param {string} place @returns {Pieces} */
export function withOneLess({ ...pieces }, place) {
  if ((pieces[place] ?? "").length > 1) pieces[place] = pieces[place].slice(1);
  else delete pieces[place];
  return pieces;
}

/** It joins those of its own kind, and replaces any other. @param {Pieces} pieces @param {string} place @param {string} letter @param {number} most */
export function withOneMore(pieces, place, letter, most) {
  const own = pieces[place]?.startsWith(letter) ? pieces[place] : "";
  return { ...pieces, [place]: (own + letter).slice(0, most) };
}
