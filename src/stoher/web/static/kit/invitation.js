// The ways to a table, a seat or a family: a QR code, a link, and digits to read out.

import { button, fill, html, svg } from "../lib/dom.js";
import { t } from "../lib/words.js";

const QUIET_ZONE = 4;

/**
 * @param {HTMLElement} root
 * @param {App.Invitation} invitation
 * @param {string} [reassurance] For somebody who must restart the server first.
 */
export function showInvitation(root, invitation, reassurance = t("This game will wait for you.")) {
  const { address } = invitation;
  fill(root, ...(address ? forOtherDevices(invitation, address) : forThisComputer(invitation, reassurance)));
}

/** @param {App.Invitation} invitation @param {string} address */
function forOtherDevices({ link, code, qr }, address) {
  const spoken = address.replace("https://", "").replace("http://", "");
  return [
    html("figure", {}, qrCode(qr), html("figcaption", {}, t("Point a phone’s camera at this square."))),
    html("div", {}, html("h3", {}, t("Or send the link")), linkRow(link)),
    html(
      "div",
      {},
      html("h3", {}, t("Or read out the code")),
      html("p", { class: "code" }, code),
      html("p", {}, t("It goes under “I have a code” at {address}", { address: spoken })),
    ),
  ];
}

/** @param {App.Invitation} invitation @param {string} reassurance */
function forThisComputer({ link }, reassurance) {
  return [
    html(
      "div",
      { class: "closed" },
      html("h3", {}, t("For now, only this computer can reach the games")),
      html(
        "p",
        {},
        t("To let in the phones on your home network, stop stoher with Ctrl+C and start it like this:"),
      ),
      html("code", {}, "./play serve --lan"),
      html("p", {}, reassurance),
    ),
    html("div", {}, html("h3", {}, t("For another browser on this computer")), linkRow(link)),
  ];
}

/** @param {string} link */
function linkRow(link) {
  const field = html("input", { readonly: "", value: link, "aria-label": t("The link") });
  field.addEventListener("focus", () => field.select());
  const copying = button({ class: "button", "aria-live": "polite" }, copy, t("Copy"));

  async function copy() {
    field.select();
    // Over plain HTTP there is no navigator.clipboard, but the old command still works.
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      ));
    fill(copying, copied ? t("Copied") : t("Copy it by hand"));
  }

  const share = () => navigator.share({ url: link }).catch(() => {}); // It fails when the sheet is dismissed.
  const sharing = "share" in navigator && button({ class: "button" }, share, t("Send"));
  return html("div", { class: "link" }, field, copying, sharing);
}

/** @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`,
      role: "img",
      "aria-label": t("The link as a QR code"),
    },
    svg("path", { d: runs.join("") }),
  );
}
