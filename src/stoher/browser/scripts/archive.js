// The files in a pack: the length of an index, that index as JSON, and then the files one after another.

/** Each is a view of the archive, and no copy. @param {ArrayBuffer} archive */
export function filesIn(archive) {
  const indexLength = new DataView(archive).getUint32(0);
  /** @type {[path: string, size: number][]} */
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(archive, 4, indexLength)));
  let end = 4 + indexLength;
  return new Map(
    index.map(([path, size]) => {
      end += size;
      return [path, new Uint8Array(archive, end - size, size)];
    }),
  );
}
