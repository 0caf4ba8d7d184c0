// A browser prints a frame as one picture, and cuts through a line at the end of each leaf.
// So the shell keeps a copy of a page that is meant for printing, and prints that in the frame's place.

/** It is made ahead of time, since printing does not wait for styles or pictures. @param {Document | null} page */
export function copyForPaper(page) {
  document.getElementById("for-paper")?.remove();
  if (!page?.querySelector(".on-paper")) return;
  const copy = Object.assign(page.createElement("div"), { id: "for-paper" });
  for (const part of page.querySelectorAll("link[rel=stylesheet], .sprite, main"))
    copy.append(part.cloneNode(true));
  // Each address is made absolute while the copy still belongs to the page.
  for (const link of copy.querySelectorAll("link")) Object.assign(link, { href: link.href, media: "print" });
  for (const picture of copy.querySelectorAll("img"))
    Object.assign(picture, { src: picture.src, loading: "eager" });
  document.body.append(copy);
}
