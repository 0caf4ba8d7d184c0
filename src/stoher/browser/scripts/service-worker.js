// Serves the site from the device. The browser installs a new one only when its whole version is stored.

import { blobsIn } from "./archive.js";
import { Packs } from "./packs.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL("./", location.href);
const packs = new Packs(BUILD, site);
/** @type {ReturnType<typeof blobsIn> | undefined} */
let pages;

worker.addEventListener("install", (event) => {
  event.waitUntil(packs.keepAll().then((kept) => kept || Promise.reject(new Error("There is no room."))));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([packs.dropOthers(), worker.clients.claim()]));
});

// A shell asks for this when it is at the box. Any other tab may be in the middle of a game.
worker.addEventListener("message", (event) => {
  const takeOver = async () => {
    const windows = await worker.clients.matchAll({ includeUncontrolled: true });
    const tabs = windows.filter(({ url, frameType }) => frameType !== "nested" && url.startsWith(site.href));
    event.ports[0].postMessage(tabs.length <= 1);
    if (tabs.length <= 1) await worker.skipWaiting();
  };
  event.waitUntil(takeOver());
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (!address.startsWith(site.href)) return;
  const path = address.slice(site.href.length);
  if (path === "" || path === "index.html") event.respondWith(fileResponse(SHELL, "index.html"));
  else if (path.startsWith(`${BUILD.version}/`) || TOP_FILES.includes(path))
    event.respondWith(page(decodeURI(path.replace(`${BUILD.version}/`, "")), event.request));
});

/** @param {string} path @param {Request} request */
async function page(path, request) {
  pages ??= packs.blob("pages").then(blobsIn);
  const find = await pages.catch(() => {
    pages = undefined;
  });
  const file = find?.(path);
  return file ? fileResponse(file, path) : fetch(request);
}

/** @param {BodyInit} content @param {string} path */
function fileResponse(content, path) {
  return new Response(content, {
    headers: { "Content-Type": MEDIA_TYPES[path.slice(path.lastIndexOf("."))] },
  });
}
