import assert from "node:assert/strict";
import test from "node:test";
import { load } from "./browser.js";

const { SpeechQueue } = await load("speech/queue.js");
const { bestVoice } = await load("speech/choosing.js");

/** A voice that ends each line only when it is told to. */
function listening() {
  const heard = [];
  let end;
  const queue = new SpeechQueue({
    speak(text) {
      heard.push(text);
      return new Promise((resolve) => {
        end = resolve;
      });
    },
    cancel() {
      heard.push("(cut)");
      end(false);
    },
  });
  const say = (topic, ...texts) =>
    texts.every((text) => queue.say({ text, topic, ifUnsaid: () => heard.push(`unsaid ${text}`) }));
  async function finish(isSaid = true) {
    for (const _ of Array(5)) await end(isSaid);
    return heard;
  }
  return { queue, say, finish };
}

test("of fast news, the line under way is finished and then only the newest is said", async () => {
  const { say, finish } = listening();
  say("news", "a", "b");
  say("turn", "stale");
  say("news", "c", "d");
  say("turn", "your turn");
  say("tip", "tip");
  assert.deepEqual(await finish(), ["a", "d", "your turn", "tip"]);
});

test("a move cuts short the words that asked for it", async () => {
  const { say, finish } = listening();
  say("turn", "throw");
  say("tip", "tip");
  say("news", "a six");
  assert.deepEqual(await finish(), ["throw", "(cut)", "a six"]);
});

test("an answer to a touch comes at once", async () => {
  const { say, finish } = listening();
  say("news", "a", "b");
  say("answer", "not yours");
  assert.deepEqual(await finish(), ["a", "(cut)", "not yours"]);
});

test("the game does not interrupt a reading, and stopping drops the rest", async () => {
  const { queue, say, finish } = listening();
  queue.read(["one", "two"]);
  assert.equal(say("news", "a"), false);
  queue.stop();
  assert.equal(queue.isReading, false);
  assert.deepEqual(await finish(), ["one", "(cut)"]);
});

test("what the voice fails to say is handed back, and a reading only once", async () => {
  const { queue, say, finish } = listening();
  say("news", "a");
  const heard = await finish(false);
  queue.read(["one", "two"], () => heard.push("no reading"));
  assert.deepEqual(await finish(false), ["a", "unsaid a", "one", "no reading"]);
});

test("a voice is of the page's language, and local if there is one", () => {
  const voice = (voiceURI, lang, localService = true) => ({ voiceURI, lang, localService, default: false });
  const voices = [
    voice("com.apple.speech.synthesis.voice.Bubbles", "en-US"),
    voice("Kashubian", "csb-PL"),
    voice("Daniel", "en-GB"),
    voice("Samantha", "en-US"),
    voice("online", "cs-CZ", false),
    voice("Android", "cs_CZ"),
  ];
  const chosen = (count, ...wanted) => bestVoice(voices.slice(0, count), ...wanted)?.voiceURI;
  assert.deepEqual(
    [6, 5, 4].map((count) => chosen(count, "cs", ["cs-CZ"])),
    ["Android", "online", undefined],
  );
  assert.deepEqual([chosen(6, "en", []), chosen(6, "en", ["en-US"])], ["Daniel", "Samantha"]);
});
