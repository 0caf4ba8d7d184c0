// An engine that speaks UCI, in a worker of its own. Its positions and moves are only text here.

/** @typedef {{depth: number, reports: App.Report[], isLast: boolean}} Round */

/** So often, a search gives its lines and asks whether it is still wanted. */
const BEAT = 300;
const LONGEST_START = 30_000;

export class EngineFailed extends Error {}

export class UciEngine {
  name = "";
  /** @type {(said: string) => void} */
  #hear = () => {};
  /** Settles when the last search that was asked for has ended. @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /** @param {Worker} worker */
  constructor(worker) {
    this.worker = worker;
    /** @type {Promise<never>} */
    this.failure = new Promise((_, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new EngineFailed(event.message));
      };
      worker.onmessage = ({ data }) =>
        /\berror\b/i.test(data) ? reject(new EngineFailed(data)) : this.#hear(String(data));
    });
    this.failure.catch(() => this.close());
  }

  /** @param {import("./engine-files.js").EngineFiles} files */
  static async start([script, program]) {
    // The script would look for its program beside itself, and a blob has no such place.
    const address = URL.createObjectURL(program);
    const finding = `self.fetch = fetch.bind(self, ${JSON.stringify(address)}, {});\n`;
    const own = URL.createObjectURL(new Blob([finding, script], { type: script.type }));
    const engine = new UciEngine(new Worker(own));
    try {
      await engine.#greet();
      return engine;
    } catch (error) {
      engine.close();
      throw error;
    } finally {
      for (const each of [address, own]) URL.revokeObjectURL(each);
    }
  }

  #greet() {
    const greeting = new Promise((resolve, reject) => {
      this.#hear = (said) => {
        if (said.startsWith("id name ")) this.name = said.slice("id name ".length).replace(/ WASM.*/, "");
        if (said === "uciok") resolve(undefined);
      };
      setTimeout(() => reject(new EngineFailed("It does not answer.")), LONGEST_START);
    });
    this.worker.postMessage("uci");
    return Promise.race([greeting, this.failure]);
  }

  close() {
    this.worker.terminate();
  }

  /**
   * The deepest whole round so far, whenever there is a new one. It stops once it is not wanted, or not read.
   * @param {string} position @param {number} lines @param {string} limit @param {() => boolean} isWanted
   * @returns {AsyncGenerator<Round>}
   */
  async *search(position, lines, limit, isWanted) {
    const rounds = new Rounds();
    let isOver = false;
    const ended = Promise.race([this.#turn, this.failure]).then(() =>
      isWanted()
        ? this.#go([`setoption name MultiPV value ${lines}`, `position ${position}`, `go ${limit}`], rounds)
        : undefined,
    );
    this.#turn = ended
      .catch(() => {})
      .then(() => {
        isOver = true;
      });
    const turn = this.#turn;
    try {
      for (let given; ; ) {
        await Promise.race([this.failure, turn, new Promise((resolve) => setTimeout(resolve, BEAT))]);
        if (!isWanted()) return;
        const [round, isLast] = [rounds.latest(), isOver];
        if (isLast && !round) throw new EngineFailed("It gave no line.");
        if (round && (isLast || round !== given)) yield { ...round, isLast };
        if (isLast) return;
        given = round;
      }
    } finally {
      if (!isOver && rounds.hasBegun) this.worker.postMessage("stop");
    }
  }

  /** @param {string[]} commands @param {Rounds} rounds */
  #go(commands, rounds) {
    rounds.hasBegun = true;
    for (const command of commands) this.worker.postMessage(command);
    return new Promise((resolve) => {
      this.#hear = (said) => (said.startsWith("bestmove") ? resolve(undefined) : rounds.note(said));
    });
  }
}

/** An engine tells its lines one by one, and also those that it has not finished. */
export class Rounds {
  hasBegun = false;
  /** @type {Omit<Round, "isLast"> | undefined} */
  #whole;
  /** @type {Omit<Round, "isLast">} */
  #growing = { depth: 0, reports: [] };

  /** @param {string} said */
  note(said) {
    const found = /^info depth (\d+) .*multipv (\d+) score (cp|mate) (-?\d+) (?!\w+bound).* pv (.+)/.exec(
      said,
    );
    if (!found) return;
    const [, depth, place, unit, score, moves] = found;
    if (place === "1") this.#growing = { depth: Number(depth), reports: [] };
    const { reports } = this.#growing;
    if (Number(depth) !== this.#growing.depth || Number(place) !== reports.length + 1) return;
    const [hundredths, mate] = unit === "cp" ? [Number(score), 0] : [0, Number(score)];
    reports.push({ moves: moves.trim().split(" "), hundredths, mate });
    if (reports.length >= (this.#whole?.reports.length ?? 0))
      this.#whole = { depth: Number(depth), reports: [...reports] };
  }

  latest() {
    return this.#whole;
  }
}
