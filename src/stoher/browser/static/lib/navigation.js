// Going from page to page on the static site, where the shell shows each in a frame.
// It stands in the place of the server's module, whose comments say what each function does.

const shell = () => parent.stoher;
const SITE = new URL("../../", location.href);

/** @param {string} path */
export function linkTo(path) {
  return `${SITE}#${path}`;
}

export function here() {
  // A page for the printer has no shell, and keeps its path in its own fragment.
  return new URL(shell()?.route() ?? location.hash.slice(1), SITE);
}

/** @param {string} path */
export function go(path) {
  parent.location.assign(linkTo(path));
}

/** @param {string} path */
export function leaveFor(path) {
  parent.location.replace(linkTo(path));
}

export function reload() {
  shell().show();
}

/** @param {string} hash */
export function setHash(hash) {
  shell().replaceRoute(Object.assign(here(), { hash }).href);
}

/** @param {URLSearchParams} query */
export function setQuery(query) {
  shell().replaceRoute(Object.assign(here(), { search: String(query) }).href);
}

addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLAnchorElement && event.target.hreflang)) return;
  event.preventDefault();
  const route = here();
  route.searchParams.set("lang", event.target.hreflang);
  shell().replaceRoute(route.href);
  reload();
});
