// In a browser that lacks something the page needs, a message takes the place of the page.
// This is a classic script in the syntax of ES5, so that such a browser can read it.

(function () {
  var script = document.getElementById("too-old");

  /** @param {string} condition */
  function styles(condition) {
    return window.CSS && CSS.supports && CSS.supports(condition);
  }

  // The newest things that the page cannot do without. A browser that has them has the older ones too.
  var capable =
    "DecompressionStream" in window && // Safari 16.4
    "AbortSignal" in window &&
    "timeout" in AbortSignal &&
    "toSorted" in Array.prototype &&
    "HTMLDialogElement" in window &&
    "inert" in HTMLElement.prototype &&
    "ariaBusy" in Element.prototype &&
    styles("(color: color-mix(in srgb, red, blue))") &&
    styles("(grid-template-columns: subgrid)") && // Chrome 117
    styles("selector(:has(a))") && // Firefox 121
    styles("(container-type: size)") &&
    styles("(height: 1lh)");
  if (capable || !script) return;

  var card = document.createElement("main");
  card.className = "paper card-of-text";
  card.appendChild(document.createElement("h1")).textContent = script.getAttribute("data-title");
  card.appendChild(document.createElement("p")).textContent = script.getAttribute("data-text");
  document.body.textContent = "";
  document.body.appendChild(card);
})();
