// Everything that shows a state: the players, the game's own face, the opening throw and the news.

import { animalFace, isAnimal, levelWord } from "../kit/animals.js";
import { badge } from "../kit/badge.js";
import { stepsSign } from "../kit/head-start.js";
import { announce } from "../lib/announcer.js";
import { byId, fill, html, refill, set } from "../lib/dom.js";
import { pause } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { clockOf } from "./clocks.js";
import { openingThrow } from "./opening-throw.js";

const MOST_ACROSS = 6;
const players = byId("players");
const news = byId("news");
const intro = byId("intro");

/** @param {number} seat */
export function seatElement(seat) {
  return players.children[seat];
}

/** The face of the animal that plays a seat, if one does. @param {number} seat @param {State} state */
export function faceAt(seat, { seats }) {
  return isAnimal(seats[seat]) && animalFace(seats[seat]);
}

/** Only the difference in material counts, so the whole is left to the tooltip. @param {number} lead @param {number} whole */
function materialLead(lead, whole) {
  return html("span", { class: "score", title: whole }, lead > 0 && `+${lead}`, lead < 0 && `−${-lead}`);
}

/** What is lost bears a minus, so that the most does not look like the lead. @param {number} seat @param {State} state */
function score(seat, { scores, table: { losses, material_lead } }) {
  if (material_lead) return materialLead(material_lead[seat], scores[seat]);
  if (!losses) return html("span", { class: "score" }, scores[seat]);
  const meaning = `${losses}: ${scores[seat]}`;
  const attributes = { class: "score", role: "img", title: meaning, "aria-label": meaning };
  return html("span", attributes, scores[seat] && `−${scores[seat]}`);
}

export class Scene {
  /** Told of each event once it has been acted out. @type {((event: GameEvent, next: State) => void) | undefined} */
  onEvent;
  /** @type {((state: State) => void) | undefined} */
  onDraw;

  /** @param {Face} face @param {Table} table */
  constructor(face, table) {
    this.face = face;
    this.opening = openingThrow(byId("opening"), table, (seat, state) => this.badge(seat, state));
  }

  /** @param {number} seat @param {State} state */
  badge(seat, state) {
    return this.face.badge?.(seat, state) ?? badge(seat);
  }

  /** @param {State} state */
  draw(state) {
    const count = state.names.length;
    players.classList.toggle("few", count <= 2);
    players.style.setProperty("--across", String(count > MOST_ACROSS ? Math.ceil(count / 2) : count));
    refill(players, ...state.names.map((_, seat) => this.#player(seat, state)));
    fill(news, ...state.recent.map((event) => this.#line(event, state)).reverse(), intro);
    this.opening.draw(state);
    byId("face").inert = Boolean(state.table.opening);
    // The opening throw is not the game's own, so the face is offered nothing meanwhile.
    this.face.draw(state.table.opening ? { ...state, actions: [] } : state);
    this.onDraw?.(state);
  }

  /** Act out what led to a state. @param {State} next */
  async actOut(next) {
    for (const event of next.events) {
      const actor = event.kind.startsWith("opening") ? this.opening : this.face;
      await actor.act?.(event, next);
      news.prepend(this.#line(event, next));
      announce(event.text, "news");
      this.onEvent?.(event, next);
      await pause(actor.linger?.[event.kind] ?? 0);
    }
  }

  /** At a crowded table, a badge ties each line to its player. @param {{text: string, player?: number | null}} event @param {State} state */
  #line({ text, player }, state) {
    return html(
      "li",
      {},
      state.names.length > 2 && typeof player === "number" && this.badge(player, state),
      text,
    );
  }

  /** @param {number} seat @param {State} state */
  #player(seat, state) {
    const name = state.names[seat];
    const resigned = state.resigned.includes(seat);
    const face = faceAt(seat, state);
    const level = face && state.has_choices && levelWord(state.seats[seat]);
    const ahead = state.head_starts[seat];
    const row = html(
      "li",
      { class: "player", title: level ? `${name}: ${level}` : name, "aria-current": seat === state.to_move },
      this.badge(seat, state),
      face,
      html(
        "span",
        { class: "called" },
        html("span", { class: "name" }, name),
        ahead && stepsSign(state.options.head_start[seat], `${t("Head start")}: ${ahead}`),
        level && html("small", {}, level),
      ),
      resigned && html("span", { class: "unseen" }, t("out of the game")),
      score(seat, state),
      clockOf(seat, state),
    );
    row.classList.toggle("resigned", resigned);
    row.classList.toggle("winner", state.winners.includes(seat));
    return set(row, { "data-seat": seat });
  }
}
