// Downloading the site's packs, and keeping them on the device. The shell and the service worker share this.
// A pack comes in parts, each named by its hash. Each is kept as it arrives, so a download can go on later.

/** In the order in which they are needed. @type {PackName[]} */
const PACKS = ["python", "rules", "players", "pages"];
const PART_TIMEOUT = 120_000;

/** The download may succeed later. */
export class DownloadFailed extends Error {}

export class Packs {
  /** @type {Map<PackName, Promise<Blob>>} */
  #underWay = new Map();
  /** How many parts of each pack have arrived. @type {Map<PackName, number>} */
  #arrived = new Map();

  /** @param {Build} build @param {URL} site @param {() => void} [onProgress] */
  constructor(build, site, onProgress) {
    this.build = build;
    this.site = site;
    this.onProgress = onProgress;
  }

  /** From the device, or else from the network. @param {PackName} name */
  async read(name) {
    return (await this.#response(name)).arrayBuffer();
  }

  /** @param {PackName} name */
  async blob(name) {
    return (await this.#response(name)).blob();
  }

  /** @param {PackName} name */
  async fetchAhead(name) {
    if (!(await this.#has(name))) await this.#downloadOnce(name);
  }

  /** It also counts what is there towards the progress. */
  async hasAll() {
    for (const name of PACKS)
      if (await this.#has(name)) this.#note(name, this.build.packs[name].parts.length);
    return this.progress() === 1;
  }

  /** Download whatever is missing. Returns whether the device has kept it all. */
  async keepAll() {
    for (const name of PACKS) {
      await this.fetchAhead(name);
      if (!(await this.#has(name))) return false;
    }
    return true;
  }

  /** From 0 to 1. @param {PackName[]} names */
  progress(names = PACKS) {
    const sum = (/** @type {(name: PackName) => number} */ count) =>
      names.reduce((total, name) => total + count(name), 0);
    return sum((name) => this.#arrived.get(name) ?? 0) / sum((name) => this.build.packs[name].parts.length);
  }

  async readSnapshot() {
    return (await this.#kept(this.#snapshotId()))?.arrayBuffer();
  }

  /** @param {ArrayBuffer} snapshot */
  keepSnapshot(snapshot) {
    return this.#keep(this.#snapshotId(), snapshot);
  }

  dropSnapshot() {
    return this.#drop([this.#snapshotId()]);
  }

  /** Delete what only other versions need. */
  async dropOthers() {
    const own = [this.#snapshotId(), ...PACKS.map((name) => this.build.packs[name].id)];
    const kept = (await (await this.#cache())?.keys()) ?? [];
    await this.#drop(
      kept.map(({ url }) => url.slice(url.lastIndexOf("/") + 1)).filter((id) => !own.includes(id)),
    );
  }

  /** @param {PackName} name */
  async #response(name) {
    const kept = await this.#kept(this.build.packs[name].id);
    if (kept) this.#note(name, this.build.packs[name].parts.length);
    return kept ?? new Response(await this.#downloadOnce(name));
  }

  /** @param {PackName} name */
  #downloadOnce(name) {
    const download =
      this.#underWay.get(name) ?? this.#download(name).finally(() => this.#underWay.delete(name));
    this.#underWay.set(name, download);
    return download;
  }

  /** It is kept unzipped, so that a start need not wait for that. @param {PackName} name */
  async #download(name) {
    const { id, parts } = this.build.packs[name];
    const zipped = [];
    for (const part of parts) {
      zipped.push(await ((await this.#kept(part))?.arrayBuffer() ?? this.#fetch(part)));
      this.#note(name, zipped.length);
    }
    const stream = new Blob(zipped).stream().pipeThrough(new DecompressionStream("gzip"));
    const pack = await new Response(stream).blob();
    if (await this.#keep(id, pack)) await this.#drop(parts);
    return pack;
  }

  /** @param {string} part */
  async #fetch(part) {
    const integrity = `sha256-${part.replaceAll("-", "+").replaceAll("_", "/")}=`;
    const bytes = await fetch(this.#address(part), { integrity, signal: AbortSignal.timeout(PART_TIMEOUT) })
      .then((response) => response.arrayBuffer())
      .catch((cause) => Promise.reject(new DownloadFailed(part, { cause })));
    await this.#keep(part, bytes);
    return bytes;
  }

  /** @param {PackName} name @param {number} parts */
  #note(name, parts) {
    if (parts <= (this.#arrived.get(name) ?? 0)) return;
    this.#arrived.set(name, parts);
    this.onProgress?.();
  }

  #snapshotId() {
    return `snapshot-${this.build.packs.python.id}-${this.build.packs.rules.id}`;
  }

  /** @param {string} id */
  #address(id) {
    return new URL(`packs/${id}`, this.site).href;
  }

  /** There is none over plain HTTP, or where it is forbidden. The games then play only while online. */
  async #cache() {
    try {
      return await caches.open(`stoher ${this.site.pathname}`);
    } catch {
      return undefined;
    }
  }

  /** @param {PackName} name */
  async #has(name) {
    return Boolean((await (await this.#cache())?.keys(this.#address(this.build.packs[name].id)))?.length);
  }

  /** @param {string} id */
  async #kept(id) {
    return (await this.#cache())?.match(this.#address(id));
  }

  /** Returns whether there was room. @param {string} id @param {BodyInit} content */
  async #keep(id, content) {
    const keeping = (await this.#cache())?.put(this.#address(id), new Response(content));
    return keeping?.then(
      () => true,
      () => false,
    );
  }

  /** @param {string[]} ids */
  async #drop(ids) {
    const cache = await this.#cache();
    await Promise.all(ids.map((id) => cache?.delete(this.#address(id))));
  }
}
