"""Asks axe-core what is wrong with a page, in both themes."""

from tools.environment import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

# axe passes over any text on a picture or a gradient. Grain and felt are faint, so we lift them off.
_RUN = """async (options) => {
  const plain = new CSSStyleSheet();
  plain.replaceSync("body::before, .felt::before { content: none !important }");
  document.adoptedStyleSheets = [plain];
  const shown = document.querySelector("dialog[open]") ?? document;
  const { violations } = await axe.run(shown, { preload: false, resultTypes: ["violations"], ...options });
  document.adoptedStyleSheets = [];
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} ${node.target}: ${node.failureSummary}`));
}"""


def violations(page):
    """Every rule that is on by default, and WCAG 2.2's size of targets. A theme changes only colours."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    page.emulate_media(color_scheme="dark")
    in_the_dark = page.evaluate(_RUN, {"runOnly": ["color-contrast", "link-in-text-block"]})
    page.emulate_media(color_scheme="light")
    return in_the_dark + page.evaluate(_RUN, {"rules": {"target-size": {"enabled": True}}})
