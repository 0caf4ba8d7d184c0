// Building elements. Text is only ever added as text, so a player's name cannot become markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * An attribute that is null or undefined is removed. One that is right already is left, which spares a repaint.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const present = children.filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * As `fill`, but a node that equals its replacement is kept, which saves laying it out again.
 * So a child that you pass may be discarded: keep no reference to it, and give equal nodes equal listeners.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  patch(element, fill(document.createElement("div"), ...children));
  return element;
}

/** @param {Node} parent @param {Node} model */
function patch(parent, model) {
  const present = [...parent.childNodes];
  const wanted = [...model.childNodes];
  for (const [index, child] of wanted.entries()) {
    const old = present[index];
    if (!old) parent.appendChild(child);
    else if (old.isEqualNode(child)) continue;
    else if (old.cloneNode().isEqualNode(child.cloneNode())) patch(old, child);
    else old.replaceWith(child);
  }
  for (const old of present.slice(wanted.length)) old.remove();
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** @param {Attributes} attributes @param {() => void} onClick @param {Child[]} children */
export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** @param {string} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("use", { href: `#icon-${name}` }),
  );
}

/** @param {string} id */
export function byId(id) {
  return one(`#${id}`, HTMLElement);
}

/**
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} kind
 * @param {ParentNode} within
 */
export function one(selector, kind, within = document) {
  const [element] = all(selector, kind, within);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} kind
 * @param {ParentNode} within
 * @returns {E[]}
 */
export function all(selector, kind, within = document) {
  // WebKit caches what a lone class or tag finds, and that cache keeps a page in memory after it is left.
  const uncached = /^\.?[\w-]+$/.test(selector) ? `:is(${selector})` : selector;
  return [...within.querySelectorAll(uncached)].flatMap((element) =>
    element instanceof kind ? [element] : [],
  );
}

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** Draw again, and give the focus to whatever now has the `data-key` of the one that had it. @param {() => void} draw */
export function keepingFocus(draw) {
  const key = document.activeElement?.getAttribute("data-key");
  draw();
  all("[data-key]", HTMLElement)
    .find((element) => element.dataset.key === key)
    ?.focus();
}
