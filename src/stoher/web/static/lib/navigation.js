// Going from page to page. A page is known by its path on a server, such as /games/pig?players=3.
// The static site has another module in this one's place, so no other script may use `location`.

/** What a link to that page must hold. @param {string} path */
export function linkTo(path) {
  return path;
}

/** This page's path, query and fragment. */
export function here() {
  return new URL(location.href);
}

/** @param {string} path */
export function go(path) {
  location.assign(path);
}

/** The Back button will not return to this page. @param {string} path */
export function leaveFor(path) {
  location.replace(path);
}

export function reload() {
  location.reload();
}

/** It adds no step for the Back button. @param {string} hash */
export function setHash(hash) {
  history.replaceState(null, "", location.pathname + location.search + hash);
}

/** As `setHash`. @param {URLSearchParams} query */
export function setQuery(query) {
  history.replaceState(null, "", Object.assign(here(), { search: String(query) }));
}

// The other language opens where this one was: in Review too, and with the same query.
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLAnchorElement && target.hreflang)) return;
  const address = here();
  address.searchParams.set("lang", target.hreflang);
  target.href = address.href;
});
