// Finds what is wrong with a layout, by comparing rectangles. The tests run this in the page.

const SLACK = 1;
const FINGER = 44;
// WCAG's least, for what is part of a game's picture and so must share its room.
const FINGERTIP = 24;
const MOST_AIR = 8;
const SHORTEST_NAME = 3; // In ems: a name may end in an ellipsis, once this much of it shows.

const CONTROLS = "button, a[href], input, select, summary, svg [role='button']:not(.spot)";
const PICTURES = "svg.board, svg.scene";
const SIGNS = ".badge, .die, .lamp, .icon, .trophies svg";
const BOXES = "button, .button, .paper, .player, .tip, .stage, td, th";
const NAMES = ".name, .owner";
const LAID_ON_THE_PICTURE = ".backgammon :is(.thrown, .result), .die-tray";
const OLDER_NEWS = "#news > li:not(:first-child)";

const SCREEN = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
const faults = new Set();

function report(fault, ...things) {
  const named = things.map(({ element, text }) => {
    const { id, localName, classList } = element.closest("[id], [class]") ?? element;
    const words = (text ?? element.textContent).trim().replace(/\s+/g, " ").slice(0, 30);
    return `${id ? `#${id}` : [localName, ...classList].join(".")}${words && ` "${words}"`}`;
  });
  faults.add(`${fault}: ${named.join(" and ")}`);
}

function* ancestry(element) {
  for (let each = element; each && each !== document.body; each = each.parentElement) yield each;
}

function isShown(element) {
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  return ![...ancestry(element)].some(
    (each) => each.inert || getComputedStyle(each).clipPath === "inset(50%)",
  );
}

const fitsAcross = (inner, outer) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
const fitsDown = (inner, outer) => inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
const fits = (inner, outer) => fitsAcross(inner, outer) && fitsDown(inner, outer);

function common(one, other) {
  const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
  const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
  return { left, top, right, bottom, width: right - left, height: bottom - top };
}

/** A drawing keeps its proportions, so it may not fill its element. */
function drawnPart(picture) {
  const box = picture.getBoundingClientRect();
  const view = picture.viewBox.baseVal;
  const scale = Math.min(box.width / view.width, box.height / view.height);
  const [width, height] = [view.width * scale, view.height * scale];
  return new DOMRect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}

/** Each line of text, each control, each small sign and each picture that is on show. */
function thingsIn(root) {
  const things = [];
  const add = (kind, element, box, text) => box.width && things.push({ kind, element, box, text });
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (!data.trim() || element.closest("option, defs") || !isShown(element)) continue;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    if (element instanceof SVGElement) add("lettering", element, element.getBoundingClientRect(), data);
    else for (const line of range.getClientRects()) add("text", element, line, data);
  }
  for (const [kind, selector] of Object.entries({ control: CONTROLS, sign: SIGNS, picture: PICTURES })) {
    for (const element of [...root.querySelectorAll(selector)].filter(isShown)) {
      if (kind === "sign" && element.parentElement instanceof SVGElement) continue;
      add(kind, element, kind === "picture" ? drawnPart(element) : element.getBoundingClientRect());
    }
  }
  return things;
}

/** Reports whatever cuts a thing off, and returns what is left of it. */
function checkClipping(thing) {
  let seen = thing.box;
  for (const frame of ancestry(thing.kind === "text" ? thing.element : thing.element.parentElement)) {
    const { overflowX, overflowY, fontSize } = getComputedStyle(frame);
    if ((overflowX === "visible" && overflowY === "visible") || frame instanceof SVGElement) continue;
    const box = frame.getBoundingClientRect();
    const left = common(seen, box);
    const isGone = left.width <= 0 || left.height <= 0;
    const scrolls = (overflow) => overflow === "auto" && !frame.matches("#face, .panel");
    const isName = frame.matches(NAMES) && box.width >= SHORTEST_NAME * Number.parseFloat(fontSize);
    const across = fitsAcross(seen, box) || scrolls(overflowX) || isName;
    const down = fitsDown(seen, box) || scrolls(overflowY);
    if (!(across && down) && !(isGone && thing.element.closest(OLDER_NEWS))) report("cut off", thing);
    if (isGone) return undefined;
    seen = left;
  }
  return seen;
}

/** A line's rectangle reaches above and below its letters. */
function ink({ kind, seen }) {
  const air = kind === "text" || kind === "lettering" ? Math.min(seen.height / 4, MOST_AIR) : 0;
  return { left: seen.left, right: seen.right, top: seen.top + air, bottom: seen.bottom - air };
}

function checkPlace(thing, mayScroll) {
  const { element, kind, seen } = thing;
  if (!(mayScroll ? fitsAcross : fits)(seen, SCREEN)) report("off the screen", thing);
  const frame = (kind === "text" ? element : element.parentElement).closest(BOXES);
  if (frame && !element.matches(".lamp") && !fits(ink(thing), frame.getBoundingClientRect()))
    report("outside its frame", thing);
}

function checkTarget(thing) {
  const { element } = thing;
  if (getComputedStyle(element).display === "inline" && element.matches("p a, li a")) return;
  if (element.matches("[tabindex='-1']")) return;
  const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
  if (Math.min(width, height) < (element.closest("#face") ? FINGERTIP : FINGER) - SLACK)
    report(`too small to touch, at ${Math.round(width)}×${Math.round(height)}`, thing);
}

function checkOverlaps(things) {
  const floats = (each) => ["sticky", "fixed"].includes(getComputedStyle(each).position);
  const layers = new Map(things.map(({ element }) => [element, [...ancestry(element)].find(floats)]));
  for (const [index, one] of things.entries()) {
    for (const other of things.slice(index + 1)) {
      const { width, height } = common(ink(one), ink(other));
      if (width <= 2 * SLACK || height <= 2 * SLACK) continue;
      const [first, second] = [one.element, other.element];
      if (first.contains(second) || second.contains(first)) continue;
      if (layers.get(first) !== layers.get(second)) continue; // The page scrolls beneath it.
      const drawing = first.ownerSVGElement;
      if (drawing && drawing === second.ownerSVGElement) continue; // A drawing is the same at every size.
      if (other.kind === "picture" && first.closest(LAID_ON_THE_PICTURE)) continue;
      if (first.closest(".search") && second.closest(".search")) continue; // The field has an icon in it.
      if (first.closest(".trophies") && second.closest(".trophies")) continue;
      report("overlapping", one, other);
    }
  }
}

function checkInView(selector) {
  const element = [...document.querySelectorAll(selector)].find(isShown);
  const box = element?.getBoundingClientRect();
  const onTop = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  if (!box || !fits(box, SCREEN) || !element.contains(onTop)) faults.add(`not in view: ${selector}`);
}

/** `needed` has selectors of what must be in view with no scrolling. */
export function inspect(needed) {
  const dialog = document.querySelector("dialog[open]");
  const mayScroll = !dialog && !document.querySelector("#table");
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (scrollHeight > innerHeight && !mayScroll && !dialog))
    faults.add("the page scrolls");
  const things = thingsIn(dialog ?? document.body)
    .map((thing) => ({ ...thing, seen: checkClipping(thing) }))
    .filter(({ seen }) => seen);
  for (const thing of things) checkPlace(thing, mayScroll);
  for (const thing of things.filter(({ kind }) => kind === "control")) checkTarget(thing);
  checkOverlaps(things);
  needed.forEach(checkInView);
  const picture = document.querySelector(PICTURES);
  return {
    faults: [...faults],
    picture: picture && drawnPart(picture).toJSON(),
    stage: document.querySelector(".stage")?.getBoundingClientRect().toJSON(),
  };
}
