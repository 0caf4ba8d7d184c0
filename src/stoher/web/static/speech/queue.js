// What waits to be spoken. A game is faster than a voice, so a new line takes the place of those that it outdates.

/** @typedef {"news" | "turn" | "tip" | "answer" | "reading"} Topic */
/** @typedef {{text: string, topic: Topic, ifUnsaid?: () => void}} Line */
/**
 * @typedef {object} Voice
 * @property {(text: string) => Promise<boolean>} speak Resolves at the end, to whether it could be spoken.
 * @property {() => void} cancel
 */

/** @type {Record<Topic, Topic[]>} */
const OUTDATES = {
  news: ["news", "turn", "tip", "answer"],
  turn: ["turn", "tip", "answer"],
  tip: ["tip"],
  answer: ["news", "turn", "tip", "answer", "reading"],
  reading: ["news", "turn", "tip", "answer", "reading"],
};

export class SpeechQueue {
  /** @type {Line[]} */
  #waiting = [];
  /** @type {Line | undefined} */
  #current;

  /** @param {Voice} voice @param {() => void} [onChange] Called when a line begins, and when all is quiet. */
  constructor(voice, onChange) {
    this.voice = voice;
    this.onChange = onChange;
  }

  /** Whether a text that somebody asked for is being read. */
  get isReading() {
    return this.#current?.topic === "reading";
  }

  /** Returns false if it is not taken, since a text is being read. @param {Line} line */
  say(line) {
    if (this.isReading && !OUTDATES[line.topic].includes("reading")) return false;
    this.#add(line.topic, [line]);
    return true;
  }

  /** @param {string[]} sentences @param {() => void} [ifUnsaid] */
  read(sentences, ifUnsaid) {
    this.#add(
      "reading",
      sentences.map((text) => ({ text, topic: "reading", ifUnsaid })),
    );
  }

  stop() {
    this.#add("reading", []);
  }

  /** @param {Topic} topic @param {Line[]} lines */
  #add(topic, lines) {
    const outdated = OUTDATES[topic];
    this.#waiting = [...this.#waiting.filter((line) => !outdated.includes(line.topic)), ...lines];
    const current = this.#current?.topic;
    // News does not cut news short, or a fast game would be heard only as the beginnings of sentences.
    if (current && (!outdated.includes(current) || (topic === "news" && current === "news"))) return;
    if (current) this.voice.cancel();
    this.#speakNext();
  }

  async #speakNext() {
    const line = this.#waiting.shift();
    this.#current = line;
    this.onChange?.();
    if (!line) return;
    const isSaid = await this.voice.speak(line.text);
    if (line !== this.#current) return;
    if (!isSaid && line.topic === "reading") this.#waiting = [];
    this.#speakNext();
    if (!isSaid) line.ifUnsaid?.();
  }
}
