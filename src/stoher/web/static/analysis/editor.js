// Setting up a position. The application checks it after each change, and says what is impossible in it.

import { all, byId, fill, one, set } from "../lib/dom.js";
import { reasonFor } from "../lib/errors.js";
import { call } from "../lib/transport.js";
import { t } from "../lib/words.js";
import { EditorBoard } from "./editor-board.js";
import { facts, goToNew } from "./work.js";

const form = one("#editor", HTMLFormElement);
const text = one("#editor-text", HTMLInputElement);
const controls = [
  ...all("#editor select[name]", HTMLSelectElement),
  ...all("#editor input[name]", HTMLInputElement),
];

export class Editor {
  /** @type {App.Setup} */
  #setup = { pieces: {}, fields: {} };
  /** The answer about the position on show. @type {Promise<App.CheckedSetup | undefined> | undefined} */
  #checking;
  /** @type {App.Setup | undefined} */
  #start;
  /** The options that a pasted position is read with. @type {Record<string, unknown>} */
  #rules = {};
  #changes = 0;
  #isWhiteBelow = true;
  #board = new EditorBoard((pieces) => this.#change({ ...this.#setup, pieces }, true));

  /** @param {import("./work.js").Work} work @param {(isWhiteBelow: boolean, state: object) => EditorLook} look @param {() => void} onClose */
  constructor(work, look, onClose) {
    this.work = work;
    this.look = look;
    this.onClose = onClose;
    fill(byId("editor-board"), this.#board.element);
    form.addEventListener("change", ({ target }) => {
      if (target === text) this.#read(text.value);
      else this.#change({ ...this.#setup, fields: Object.fromEntries(controls.map(nameAndValue)) }, false);
    });
    text.addEventListener("focus", () => text.select());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#use().catch((error) => this.#object(reasonFor(error)));
    });
    byId("clear-board").addEventListener("click", () => this.#change({ ...this.#setup, pieces: {} }, true));
    byId("start-position").addEventListener("click", async () => {
      await this.#checking;
      if (this.#start) this.#change(this.#start, false);
    });
    byId("leave-editor").addEventListener("click", () => this.#close());
  }

  /** It goes on where it was left, or else begins with the position on the board. @param {App.Position} position */
  open({ setup, state, white }) {
    const isWhiteBelow = white === this.work.bottom;
    this.#isWhiteBelow = isWhiteBelow;
    this.#board.layOut(this.look(isWhiteBelow, state), isWhiteBelow);
    this.#show(true);
    this.#change(this.work.setup ?? setup, true);
    one("#editor-board [tabindex='0']", SVGElement).focus({ preventScroll: true });
  }

  #close() {
    this.#changes += 1;
    this.work.setup = undefined;
    this.work.keepPlace();
    this.#show(false);
    this.onClose();
    byId("open-menu").focus();
  }

  /** @param {boolean} isOpen */
  #show(isOpen) {
    set(byId("analysis"), { "data-editing": isOpen ? "" : null });
    for (const id of ["editor", "editor-board"]) byId(id).hidden = !isOpen;
    for (const id of ["sheet", "engine", "gauge", "open-menu"]) byId(id).hidden = isOpen;
  }

  /** @param {App.Setup} setup @param {boolean} tidy Whether its fields are made to fit its pieces. */
  #change(setup, tidy) {
    this.#take(setup);
    this.#board.draw(setup);
    this.#ask(() => call("check_setup", { game: facts.game, setup, tidy }));
  }

  /** @param {string} written */
  #read(written) {
    this.#ask(async () => {
      const place = { game: facts.game, options: { ...this.#rules, position: written }, steps: [] };
      const { position } = await call("try_moves", place);
      return call("check_setup", { game: facts.game, setup: position.setup });
    }).then(() => this.#board.draw(this.#setup));
  }

  /** @param {() => Promise<App.CheckedSetup>} ask */
  #ask(ask) {
    const change = ++this.#changes;
    set(form, { "aria-busy": true });
    const answered = (/** @type {App.CheckedSetup} */ checked) => {
      if (change !== this.#changes) return;
      this.#start = checked.start ?? this.#start;
      this.#rules = checked.rules;
      this.#take(checked.setup);
      text.value = checked.text;
      this.#object(checked.objection);
      return checked;
    };
    const failed = (/** @type {unknown} */ error) =>
      void (change === this.#changes && this.#object(reasonFor(error)));
    this.#checking = ask().then(answered, failed);
    return this.#checking;
  }

  /** @param {App.Setup} setup */
  #take(setup) {
    this.#setup = this.work.setup = setup;
    this.work.keepPlace();
    for (const control of controls) {
      const value = setup.fields[control.name];
      if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = value;
      else if (control !== document.activeElement || control instanceof HTMLSelectElement)
        control.value = value ?? "";
    }
  }

  /** @param {string | null} objection */
  #object(objection) {
    const advice = t("Drag the pieces, or tap one and then its place.");
    fill(set(byId("objection"), { "data-tone": objection && "refusal" }), objection ?? advice);
    set(byId("use-position"), { "aria-disabled": Boolean(objection) });
    set(form, { "aria-busy": false });
  }

  async #use() {
    const analysis = (await this.#checking)?.analysis;
    if (!analysis) return;
    const { position } = await call("try_moves", { game: facts.game, options: analysis.options, steps: [] });
    goToNew(analysis, this.#isWhiteBelow ? position.white : 1 - position.white);
    this.work.setup = undefined;
    this.work.keepPlace();
  }
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function nameAndValue(control) {
  if (control instanceof HTMLSelectElement) return [control.name, control.value];
  return [control.name, control.type === "checkbox" ? control.checked : Number(control.value)];
}
