// The files in a pack: the length of an index, that index as JSON, and then the files one after another.

/** Each is a view of the archive, and no copy. @param {ArrayBuffer} archive */
export function filesIn(archive) {
  return byPath(archive, (start, end) => new Uint8Array(archive, start, end - start));
}

/** As `filesIn`, but each stays on the disk until it is read. @param {Blob} archive */
export async function blobsIn(archive) {
  const head = await archive.slice(0, indexEnd(await archive.slice(0, 4).arrayBuffer())).arrayBuffer();
  return byPath(head, (start, end) => archive.slice(start, end));
}

/** @template File @param {ArrayBuffer} head @param {(start: number, end: number) => File} between */
function byPath(head, between) {
  let end = indexEnd(head);
  /** @type {[path: string, size: number][]} */
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(head, 4, end - 4)));
  return new Map(
    index.map(([path, size]) => {
      end += size;
      return [path, between(end - size, end)];
    }),
  );
}

/** @param {ArrayBuffer} head */
function indexEnd(head) {
  return 4 + new DataView(head).getUint32(0);
}
