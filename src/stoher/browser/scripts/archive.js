// The files in a pack: the length of an index, that index as JSON, and then the bytes that it points to.
// Only a page may lie in several ranges, which it shares with other pages.

/** @typedef {[start: number, end: number]} Range */

/** For a pack with no pages. Each file is a view of the archive, and no copy. @param {ArrayBuffer} archive */
export function filesIn(archive) {
  const view = (/** @type {Range} */ [start, end]) => new Uint8Array(archive, start, end - start);
  return new Map(indexIn(archive).map(([path, [whole]]) => [path, view(whole)]));
}

/** Gives a function that finds a file by its path. Each stays on the disk until it is read. @param {Blob} archive */
export async function blobsIn(archive) {
  const head = await archive.slice(0, indexEnd(await archive.slice(0, 4).arrayBuffer())).arrayBuffer();
  const index = new Map(indexIn(head));
  return (/** @type {string} */ path) => {
    const ranges = index.get(path);
    return ranges && new Blob(ranges.map((range) => archive.slice(...range)));
  };
}

/** @param {ArrayBuffer} head @returns {[path: string, ranges: Range[]][]} */
function indexIn(head) {
  const body = indexEnd(head);
  const text = new TextDecoder().decode(new Uint8Array(head, 4, body - 4));
  return JSON.parse(text, (_, value) => (typeof value === "number" ? body + value : value));
}

/** @param {ArrayBuffer} head */
function indexEnd(head) {
  return 4 + new DataView(head).getUint32(0);
}
