// The presets beside Play, and the rules that the family has saved under a name.

import { all, button, byId, fill, keepingFocus, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { changeHousehold, household } from "../lib/household.js";
import { here } from "../lib/navigation.js";
import { showRulesInForce } from "../lib/rules-in-force.js";
import { t } from "../lib/words.js";
import { fieldInWords, fields, optionsInTheForm, putInTheForm } from "./fields.js";

/** @typedef {import("./fields.js").Options} Options */
/** @typedef {{id?: string, name: string, options: Options}} RuleSet Only a preset has an id. */

const row = byId("rule-sets");
const dialog = one("#naming-rules", HTMLDialogElement);
const nameField = one("#rules-name", HTMLInputElement);
const [keep, remove] = all("#keep-rules, #remove-rules", HTMLElement);
/** @type {{presets: RuleSet[], usual: string, defaults: Options, forPlayers: Record<number, Options>}} */
const { presets, usual, defaults, forPlayers } = JSON.parse(row.dataset.presets ?? "");

export class RuleSets {
  /**
   * @param {string} game
   * @param {() => number} players
   * @param {(error: unknown) => void} onRefusal
   * @param {() => Options} bySeat The options that have no field of their own.
   */
  constructor(game, players, onRefusal, bySeat) {
    this.bySeat = bySeat;
    this.game = game;
    this.players = players;
    /** The rules that are wanted. The form has these, and whatever the number of players needs. */
    this.wanted = defaults;
    this.isUntouched = true;
    this.seated = 0;
    for (const field of fields)
      field.addEventListener("input", () => this.noteChange(field.dataset.option ?? ""));
    keep?.addEventListener("click", () => {
      fill(byId("rules-refusal"));
      dialog.showModal();
    });
    remove?.addEventListener("click", () => this.removeChosen().catch(onRefusal));
    byId("name-of-rules").addEventListener("submit", (event) => {
      event.preventDefault();
      this.save().catch((error) => showError(byId("rules-refusal"), error));
    });
  }

  /**
   * A preset that the address names comes first, then the last game's rules, and then the language's preset.
   * @param {Options | undefined} last
   */
  startFrom(last) {
    if (!this.isUntouched) return;
    const withId = (/** @type {string | null} */ id) => presets.find((preset) => preset.id === id)?.options;
    this.want(withId(here().searchParams.get("preset")) ?? last ?? withId(usual) ?? {});
  }

  /** Call it when the players or the household have changed. */
  show() {
    if (this.seated !== this.players()) {
      this.seated = this.players();
      putInTheForm(withNeeded(this.wanted, this.seated));
    }
    const chosen = this.chosen();
    const choices = this.sets().map((each) =>
      button(
        { "aria-pressed": each === chosen, "data-key": `rules ${each.name}` },
        () => {
          this.isUntouched = false;
          keepingFocus(() => this.want(each.options));
        },
        each.name,
      ),
    );
    fill(row, ...choices).hidden = choices.length < 2;
    fill(byId("made-room"), this.whatTheNumberChanges());
    showRulesInForce(document, { ...optionsInTheForm(), ...this.bySeat(), players: this.seated });
    if (!keep) return;
    keep.hidden = Boolean(chosen);
    fill(remove, t("Remove the rules “{name}”", { name: chosen?.name ?? "" })).hidden =
      !chosen || "id" in chosen;
  }

  whatTheNumberChanges() {
    const inTheForm = optionsInTheForm();
    const changed = Object.entries(forPlayers[this.seated] ?? {}).filter(
      ([name, value]) => inTheForm[name] === value && this.wanted[name] !== value,
    );
    const changes = changed.map(([name]) => fieldInWords(name)).join("; ");
    return changes && t("With {number} at the table: {changes}", { number: this.seated, changes });
  }

  /** @returns {RuleSet[]} */
  sets() {
    return [...presets, ...(household().named_rules[this.game] ?? [])];
  }

  /** The set that the form's options amount to, if there is one. */
  chosen() {
    const asWanted = this.sets().find((each) => areAlike({ ...defaults, ...each.options }, this.wanted));
    const inTheForm = optionsInTheForm();
    const fitting = this.sets().filter((each) => areAlike(withNeeded(each.options, this.seated), inTheForm));
    return fitting.find((each) => each.options === asWanted?.options) ?? fitting[0];
  }

  /** @param {Options} options */
  want(options) {
    this.wanted = { ...defaults, ...options };
    this.seated = 0;
    this.show();
  }

  /** @param {string} option */
  noteChange(option) {
    const before = this.wanted[option];
    this.isUntouched = false;
    if (option in defaults) this.wanted = { ...this.wanted, [option]: optionsInTheForm()[option] };
    this.bringNumbersAlong(option, before);
    this.show();
  }

  /** A variant brings its preset's numbers, such as a higher target, unless they were changed. @param {string} option @param {unknown} before */
  bringNumbersAlong(option, before) {
    if (typeof before !== "string") return;
    const [left, chosen] = [before, this.wanted[option]].map((value) => ({
      ...defaults,
      ...presets.find((preset) => preset.options[option] === value)?.options,
    }));
    for (const [name, value] of Object.entries(chosen)) {
      if (typeof value !== "number" || this.wanted[name] !== left[name]) continue;
      this.wanted = { ...this.wanted, [name]: value };
      putInTheForm({ [name]: value });
    }
  }

  async save() {
    const rules = { name: nameField.value, players: this.players(), options: optionsInTheForm() };
    await changeHousehold("save_rules", { game: this.game, ...rules });
    dialog.close();
    nameField.value = "";
    this.show();
    one('[aria-pressed="true"]', HTMLElement, row).focus();
  }

  /** The form keeps its options, so they can be saved again. */
  async removeChosen() {
    await changeHousehold("remove_rules", { game: this.game, name: this.chosen()?.name ?? "" });
    this.show();
    keep.focus();
  }
}

/** @param {Options} options @param {number} players */
function withNeeded(options, players) {
  return { ...defaults, ...options, ...forPlayers[players] };
}

/** @param {Options} one @param {Options} other */
function areAlike(one, other) {
  return Object.keys(defaults).every((name) => one[name] === other[name]);
}
