// An outside engine's files: fetching them, and keeping them on the device.
// They have a cache of their own, which a new version of the site leaves alone.

/** @typedef {[script: Blob, program: Blob]} EngineFiles */

const SITE = new URL("../../", location.href);
const TYPES = ["text/javascript", "application/wasm"];
/** A download is given up after so long with nothing new. */
const LONGEST_SILENCE = 30_000;

export class EngineStore {
  /** @param {string} name */
  constructor(name) {
    this.cacheName = `stoher ${SITE.pathname} ${name}`;
  }

  /** Whichever version was kept. @returns {Promise<EngineFiles | undefined>} */
  async recall() {
    try {
      const [script, program] = await Promise.all(
        TYPES.map(async (_, index) =>
          (await caches.match(keyOf(index), { cacheName: this.cacheName }))?.blob(),
        ),
      );
      return script && program && [script, program];
    } catch {
      return undefined; // There are no caches over plain HTTP.
    }
  }

  /** Returns whether the device has kept them. @param {EngineFiles} files */
  async keep(files) {
    try {
      const cache = await caches.open(this.cacheName);
      for (const [index, file] of files.entries()) await cache.put(keyOf(index), new Response(file));
      return true;
    } catch {
      await this.remove();
      return false;
    }
  }

  async remove() {
    await globalThis.caches?.delete(this.cacheName).catch(() => {});
  }
}

/**
 * @param {[path: string, size: number][]} listed
 * @param {(bytes: number) => void} onProgress Told how many more have come.
 * @param {AbortController} stopper
 * @returns {Promise<EngineFiles>}
 */
export async function download(listed, onProgress, stopper) {
  const files = [];
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(), LONGEST_SILENCE);
  };
  try {
    for (const [index, [path, size]] of listed.entries()) {
      wait();
      const { ok, body } = await fetch(new URL(path, SITE), { signal: stopper.signal });
      if (!ok || !body) throw new Error(`${path} is not there.`);
      const [reader, chunks] = [body.getReader(), /** @type {BlobPart[]} */ ([])];
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        chunks.push(read.value);
        onProgress(read.value.length);
        wait();
      }
      files.push(new Blob(chunks, { type: TYPES[index] }));
      // A hotel's network may answer with a page of its own.
      if (files[index].size !== size) throw new Error(`${path} did not arrive whole.`);
    }
  } finally {
    clearTimeout(timer);
  }
  return [files[0], files[1]];
}

/** @param {number} index */
function keyOf(index) {
  return new URL(`engine/${index}`, SITE).href;
}
