// Showing the pages, each in a frame that fills the window. Its path is the fragment of the shell's address.

import { copyForPaper } from "./paper.js";

/** @type {HTMLIFrameElement | undefined} */
let current;
/** The box stays behind the other pages, so that Back finds it as it was left. @type {HTMLIFrameElement | undefined} */
let box;
/** A frame that is removed never fires `load`, so the next page ends the wait. @type {((_?: unknown) => void) | undefined} */
let stopWaiting;
const titles = new MutationObserver(showTitle);

/** Resolves to whether the page could be loaded. @param {URL} address @param {boolean} isTheBox @param {boolean} isReturn */
export async function showPage(address, isTheBox, isReturn) {
  stopWaiting?.();
  if (current) current.inert = true;
  if (isTheBox && isReturn && box?.src === address.href) return showKept(box);
  const frame = Object.assign(document.createElement("iframe"), { src: address.href, title: document.title });
  frame.ariaBusy = "true";
  current = frame;
  document.body.append(frame);
  await new Promise((resolve) => {
    stopWaiting = resolve;
    frame.addEventListener("load", resolve, { once: true });
  });
  if (frame !== current) return true;
  const isLoaded = Boolean(frame.contentDocument?.getElementById("words"));
  if (isTheBox && !isLoaded && box) return showKept(box); // The network has gone before the site was stored.
  if (isTheBox) box = isLoaded ? frame : undefined;
  bringForward(frame);
  frame.hidden = !isLoaded;
  return isLoaded;
}

/** @param {Event} event */
export function tellPages(event) {
  for (const frame of document.querySelectorAll("iframe"))
    if (frame.contentDocument) frame.contentWindow?.dispatchEvent(event);
}

/** @param {HTMLIFrameElement} frame */
function showKept(frame) {
  current = frame;
  bringForward(frame);
  frame.contentWindow?.dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  return true;
}

/** @param {HTMLIFrameElement} frame */
function bringForward(frame) {
  for (const other of document.querySelectorAll("iframe"))
    if (other !== frame && other !== box) other.remove();
  box?.classList.toggle("behind", box !== frame);
  frame.inert = false;
  frame.ariaBusy = null;
  frame.contentWindow?.focus();
  titles.disconnect();
  const title = frame.contentDocument?.querySelector("title");
  if (title) titles.observe(title, { childList: true });
  showTitle();
  copyForPaper(frame.contentDocument);
}

function showTitle() {
  if (current?.contentDocument?.title) document.title = current.title = current.contentDocument.title;
}

// A browser prints only as much of a frame as is on show.
addEventListener("beforeprint", () => {
  current?.style.setProperty("--height", `${current.contentDocument?.documentElement.scrollHeight}px`);
});
