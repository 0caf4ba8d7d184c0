// Saving an analysis, and the names and tags that go into its file.

import { download } from "../files/saving.js";
import { all, byId, fill, html, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { call } from "../lib/transport.js";
import { t } from "../lib/words.js";
import { endOfLine } from "./tree.js";

/** The tags that can be changed here. Any other is only shown. */
const TAGS = /** @type {Record<string, string>} */ ({
  Event: t("Event"),
  Site: t("Place"),
  Date: t("Date"),
  Round: t("Round"),
});
const RESULTS = { "*": "*", "1-0": "1–0", "1/2-1/2": "½–½", "0-1": "0–1" };
const LONGEST_NAME = 60;

const refusal = byId("saving-refusal");
const copy = byId("copy");

/** Fill the dialog, as it opens. @param {import("./work.js").Work} work @param {App.Position} position */
export function showSaving(work, position) {
  const saved = (/** @type {string | undefined} */ format) =>
    call("save_analysis", { analysis: work.analysis(), format });
  /** @param {() => Promise<unknown>} save */
  const attempt = (save) => () => {
    fill(refusal);
    save().catch((error) => showError(refusal, error));
  };
  fill(refusal);
  for (const choice of all("#saving [data-format]", HTMLElement)) {
    const rank = work.about.formats.indexOf(choice.dataset.format ?? "");
    choice.hidden = rank < 0;
    choice.onclick = attempt(async () => download(await saved(choice.dataset.format)));
    fill(
      one("small", HTMLElement, choice),
      rank ? t("without the variations") : t("with comments and variations"),
    );
  }
  // Safari lets only a tap write to the clipboard, but the text may come later. Plain HTTP has no clipboard.
  fill(copy, t("Copy as text")).hidden = !(navigator.clipboard && window.ClipboardItem);
  copy.onclick = attempt(async () => {
    const text = saved(undefined).then((file) => new Blob([file.text], { type: "text/plain" }));
    const copied = navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]).then(
      () => t("Copied"),
      () => t("This browser will not copy it."),
    );
    await text;
    fill(copy, await copied);
  });
  const written = one("#position", HTMLTextAreaElement);
  written.value = position.text;
  written.onfocus = () => written.select();
  fill(byId("details"), ...details(work, position.state.names));
}

/** @param {import("./work.js").Work} work @param {string[]} colours By seat. */
function details(work, colours) {
  const { names, tags } = work.about;
  /** @param {string} label @param {HTMLInputElement | HTMLSelectElement} control @param {(value: string) => unknown} change */
  const row = (label, control, change) => {
    control.oninput = () => {
      change(control.value);
      work.edited();
    };
    return html("label", { class: "option" }, html("span", {}, label), control);
  };
  const players = names.map((name, seat) =>
    row(colours[seat], html("input", { value: name, maxlength: LONGEST_NAME }), (value) =>
      names.splice(seat, 1, value.trim() || null),
    ),
  );
  const others = Object.entries(tags).flatMap(([name, value]) => {
    if (name === "White" || name === "Black") return [];
    if (name === "Result") return row(t("Result"), resultChoice(value), (result) => decide(work, result));
    const input = html("input", { value, readonly: Object.hasOwn(TAGS, name) ? null : "" });
    return row(Object.hasOwn(TAGS, name) ? TAGS[name] : name, input, (typed) =>
      Object.assign(tags, { [name]: typed }),
    );
  });
  return [...players, ...others];
}

/** @param {string} present */
function resultChoice(present) {
  const options = Object.entries({ [present]: present, ...RESULTS }).map(([value, label]) =>
    html("option", { value, selected: value === present ? "" : null }, label),
  );
  return html("select", {}, ...options);
}

/** The game now ends with the main line's last move. @param {import("./work.js").Work} work @param {string} result */
function decide({ about, tree }, result) {
  const end = endOfLine(tree.root);
  if (!end.move.is_end) {
    for (const { move } of tree.branches()) delete move.is_end;
    for (const name of ["PlyCount", "CurrentPosition"]) delete about.tags[name];
  }
  delete about.tags.Termination;
  [end.move.is_end, about.tags.Result, about.result] = [true, result, result === "*" ? "" : result];
  tree.isDecided = Boolean(about.result);
}
