// Everything that concerns the other people at the table.

import { announce } from "../lib/announcer.js";
import { all, byId, fill, html, one } from "../lib/dom.js";
import { lazyImport, showError } from "../lib/errors.js";
import { remember } from "../lib/memory.js";
import { reachesOtherDevices } from "../lib/transport.js";
import { counted, t } from "../lib/words.js";
import { confirm, inform } from "./dialogs.js";
import { mayJoin, offerToJoin, showJoinDialog } from "./joining.js";
import { askForAName, isTypingAName } from "./naming.js";
import { showNotice, wantsMyAnswer } from "./notice.js";
import { canActAsHost, presenceDot } from "./presence.js";
import { seatElement } from "./scene.js";
import { mayStandIn, showSeats } from "./seats-dialog.js";

const invitation = one("#invitation", HTMLDialogElement);
const move = one("#move", HTMLDialogElement);
const hints = one("#hints", HTMLInputElement);
const title = document.title;

/** @param {State} state */
function openSeats(state) {
  return state.over ? [] : [...state.seats.keys()].filter((seat) => state.seats[seat] === "open");
}

/** @param {HTMLElement} root @param {() => Promise<App.Invitation>} ask */
async function fetchInvitation(root, ask) {
  try {
    // Most tables never invite anybody.
    const [code, answer] = await Promise.all([lazyImport(() => import("../kit/invitation.js")), ask()]);
    code.showInvitation(root, answer);
  } catch (error) {
    const line = html("p", { class: "refusal", role: "alert" });
    fill(
      root,
      showError(line, error, () => (root.closest("dialog[open]") ? fetchInvitation(root, ask) : fill(root))),
    );
  }
}

export class Seating {
  /** @type {State | undefined} */
  #state;
  #moving = -1;

  /**
   * @param {import("../lib/tables.js").TableClient} client
   * @param {Send} send
   * @param {(seat: number) => SVGElement} badge
   * @param {() => void} playAgain
   */
  constructor(client, send, badge, playAgain) {
    this.client = client;
    this.send = send;
    this.badge = badge;
    this.playAgain = playAgain;
    for (const opener of all("[data-invites]", HTMLElement))
      opener.addEventListener("click", () => this.#invite());
    byId("fill-seats").addEventListener("click", () => this.#fillWithComputers());
    hints.addEventListener("change", () => {
      remember("hints", hints.checked);
      send("allow_hints", { allowed: hints.checked });
    });
  }

  /** @param {State} state */
  show(state) {
    const before = this.#state;
    this.#state = state;
    const free = openSeats(state).length;
    const takesPart = state.host || state.mine.length > 0;

    document.title = state.actions.length || wantsMyAnswer(state) ? `● ${t("Your turn")} · ${title}` : title;
    for (const seat of state.seats.keys()) {
      seatElement(seat).querySelector(".lamp")?.remove();
      seatElement(seat).append(presenceDot(seat, state) ?? "");
    }
    for (const opener of all("[data-invites]", HTMLElement))
      opener.hidden = !(takesPart && reachesOtherDevices);
    hints.checked = state.hints;
    hints.disabled = !state.host;
    byId("hints-note").hidden = state.host;
    byId("fill-seats").hidden = !(canActAsHost(state) && free);
    fill(
      byId("vacancies"),
      free
        ? counted("{n} seat is free.", "{n} seats are free.", free)
        : t("No seat is free, so whoever comes will watch."),
    );
    showJoinDialog(state);
    showNotice(state, {
      answer: (agree) =>
        state.proposal && this.send("answer", { seq: state.seq, matter: state.proposal.matter, agree }),
      playAgain: this.playAgain,
      declineRematch: () => this.send("decline_rematch", {}),
    });
    showSeats(state, this.badge, {
      rename: (seat, name) => this.#rename(seat, name),
      give: (seat, player) => this.send("give_seat", { seat, player }),
      help: (seat, allowed) => this.send("allow_help", { seat, allowed }),
      standIn: (seat) => this.#standIn(seat),
      free: (seat) => this.#free(seat),
      move: (seat) => this.#move(seat),
    });
    this.#followChanges(before, state);
  }

  /** What can be done while the turn is at another screen, or at none yet. @param {State} state @returns {Offer[]} */
  offers(state) {
    const seat = state.to_move ?? -1;
    if (mayJoin(state) && !state.host)
      return [{ action: "sit-down", label: t("Sit down"), run: offerToJoin }];
    if (state.seats[seat] === "open")
      return [{ action: "invite", label: t("Invite"), run: () => this.#invite() }];
    if (!mayStandIn(seat, state)) return [];
    return [
      {
        action: "stand-in",
        label: t("Let the computer stand in"),
        quiet: true,
        run: () => this.#standIn(seat),
      },
    ];
  }

  /** @param {State | undefined} before @param {State} state */
  #followChanges(before, state) {
    const [wereFree, free] = [before ? openSeats(before) : [], openSeats(state)];
    for (const seat of wereFree.filter((seat) => state.seats[seat] === "human"))
      announce(t("{name} sits down at the table.", { name: state.names[seat] }), "news");
    if (state.host && free.length > wereFree.length) this.#invite();
    else if (!before && mayJoin(state)) offerToJoin();
    else if (wereFree.length && !free.length && !isTypingAName()) invitation.close();
    if (state.unseated && !before?.unseated) {
      for (const dialog of all("dialog[open]", HTMLDialogElement)) dialog.close();
      inform(t("You are watching"), t("The host has freed your seat. You can still watch."));
    }
    if (!state.mine.includes(this.#moving)) move.close();
  }

  #invite() {
    for (const dialog of all("dialog[open]", HTMLDialogElement)) dialog.close();
    invitation.showModal();
    const state = this.#state;
    if (state) askForAName(() => this.#state ?? state, this.#rename.bind(this));
    fetchInvitation(byId("way-to-table"), () => this.client.call("invite", {}));
  }

  /** @param {number} seat @param {string} name */
  #rename(seat, name) {
    return this.send("rename", { seat, name });
  }

  /** @param {number} seat */
  #free(seat) {
    const name = this.#state?.names[seat] ?? "";
    confirm(t("{name} loses the seat, and can only watch.", { name }), () =>
      this.send("free_seat", { seat }),
    );
  }

  /** @param {number} seat */
  #move(seat) {
    this.#moving = seat;
    one("#seating", HTMLDialogElement).close();
    move.showModal();
    fetchInvitation(fill(byId("way-to-seat")), () => this.client.call("move_seat", { seat }));
  }

  /** @param {number} seat */
  #standIn(seat) {
    return this.send("stand_in", { seat });
  }

  async #fillWithComputers() {
    for (const seat of this.#state ? openSeats(this.#state) : [])
      await this.send("give_seat", { seat, player: "medium" });
  }
}
