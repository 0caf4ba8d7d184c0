// A table as a file that a spreadsheet opens rightly with a double click.

const MARK_OF_UTF_8 = "\uFEFF";

/**
 * Where decimals have a comma, spreadsheets expect semicolons between the cells.
 * @param {(string | number | undefined)[][]} rows
 * @param {string} language
 */
export function csv(rows, language) {
  const numbers = new Intl.NumberFormat(language, { useGrouping: false, maximumFractionDigits: 10 });
  const separator = numbers.format(0.5).includes(",") ? ";" : ",";
  /** @param {string | number | undefined} cell */
  const written = (cell = "") => (typeof cell === "number" ? numbers.format(cell) : quoted(cell));
  return MARK_OF_UTF_8 + rows.map((row) => `${row.map(written).join(separator)}\r\n`).join("");
}

/** With plain hyphens, 4-5-6 would open as a date. With a sign in front, a text would open as a formula. @param {string} text */
function quoted(text) {
  const safe = text.replace(/(?<=\d)-(?=\d)/g, "\u2011").replace(/^(?=[=+@-])/, " ");
  return safe && `"${safe.replaceAll('"', '""')}"`;
}
