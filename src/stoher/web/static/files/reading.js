// Taking a file from the person: dropping it on the page, reading it, and telling what it holds.

import { Refusal } from "../lib/refusals.js";
import { t } from "../lib/words.js";

const HOUSEHOLD_LABEL = '"stoher_household":';
const HEAD_BYTES = 200;

/** @param {(file: File) => void} open @param {(reason: string) => void} refuse */
export function onDrop(open, refuse) {
  addEventListener("dragover", (event) => {
    if (!bringsFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!bringsFiles(event)) return;
    event.preventDefault();
    const [first, ...others] = event.dataTransfer?.files ?? [];
    if (first && !others.length) open(first);
    else refuse(t("Open one file at a time."));
  });
}

/**
 * A folder, or a file that changes on the disk, would look like a server that does not answer.
 * @param {File} file
 * @param {HTMLElement} limited It has `data-most-bytes`, and the refusal as `data-too-large`.
 */
export async function inMemory(file, { dataset }) {
  if (file.size > Number(dataset.mostBytes)) throw new Refusal(dataset.tooLarge ?? "");
  return new File([await firstBytes(file, file.size)], file.name);
}

/** Whether it is from "Save everything". UTF-16 only puts zero bytes between these letters. @param {File} file */
export async function holdsAHousehold(file) {
  const head = new TextDecoder().decode(await firstBytes(file, HEAD_BYTES));
  return head.replace(/[\0\s]/g, "").includes(HOUSEHOLD_LABEL);
}

/** @param {File} file @param {number} count */
async function firstBytes(file, count) {
  try {
    return await (count < file.size ? file.slice(0, count) : file).arrayBuffer();
  } catch {
    throw new Refusal(t("{name} cannot be read as a file.", { name: file.name }));
  }
}

/** @param {DragEvent} event */
function bringsFiles(event) {
  return Boolean(event.dataTransfer?.types.includes("Files"));
}
