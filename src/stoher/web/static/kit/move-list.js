// A numbered list of moves, with a button for each.

import { button, html, set } from "../lib/dom.js";

/** @typedef {{notation: string[], letters: Record<string, string>, first_ply: number}} Notation */

/** In the reader's language: Nf3 is Jf3 in Czech. @param {string} move @param {Notation["letters"]} letters */
export function inOwnLetters(move, letters) {
  return move.replace(/[A-Z]/g, (letter) => letters[letter] ?? letter);
}

/** Plies count from 0, and two share a number. @param {number} ply */
export function moveNumber(ply) {
  return `${Math.floor(ply / 2) + 1}.`;
}

/** @param {HTMLElement} list @param {(plies: number) => void} choose Is told how many plies lead to the chosen position. */
export function moveList(list, choose) {
  /** They are kept between drawings, so that a long game costs no more than a short one. @type {HTMLElement[]} */
  const buttons = [];
  /** @type {string[]} */
  let drawn = [];
  /** @type {HTMLElement | undefined} */
  let current;

  /** @param {string} move @param {number} ply */
  function add(move, ply) {
    const plies = buttons.length + 1;
    if (ply % 2 === 0 || plies === 1) {
      const gap = ply % 2 === 1 && html("span", { class: "no-move" }, "…");
      list.append(html("li", {}, html("span", {}, moveNumber(ply)), gap));
    }
    buttons.push(button({ tabindex: -1 }, () => choose(plies), move));
    list.lastElementChild?.append(buttons[plies - 1]);
  }

  function removeLast() {
    buttons.pop()?.remove();
    if (!list.lastElementChild?.querySelector(":scope > button")) list.lastElementChild?.remove();
  }

  /** `scrollIntoView` would scroll the page and the panel too. */
  function bringIntoView() {
    const [top, height] = current ? [current.offsetTop, current.offsetHeight] : [0, 0];
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + height - list.clientHeight));
  }
  new ResizeObserver(bringIntoView).observe(list);

  return {
    /** @param {Notation} game @param {number} plies Those that lead to the position on show. */
    draw({ notation, letters, first_ply }, plies) {
      const firstChange = drawn.findIndex((move, index) => move !== notation[index]);
      while (firstChange >= 0 && buttons.length > firstChange) removeLast();
      for (const move of notation.slice(buttons.length))
        add(inOwnLetters(move, letters), first_ply + buttons.length);
      drawn = notation;
      if (current === buttons[plies - 1]) return;
      current?.removeAttribute("aria-current");
      current = buttons[plies - 1] && set(buttons[plies - 1], { "aria-current": true });
      requestAnimationFrame(bringIntoView);
    },
  };
}
