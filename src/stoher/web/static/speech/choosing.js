// Which of a device's voices to use.

// Apple lists its robots and joke voices among the others.
const ODD_VOICES = /eloquence|speech\.synthesis\.voice/i;

/**
 * Only one of that language will do. One that works with no network comes first.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language
 * @param {readonly string[]} accents Such as "en-GB".
 */
export function bestVoice(voices, language, accents) {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    8 * Number(voice.localService) +
    4 * Number(!ODD_VOICES.test(voice.voiceURI)) +
    2 * Number(accents.includes(tagOf(voice))) +
    Number(voice.default);
  return voices
    .filter((voice) => tagOf(voice).toLowerCase().split("-")[0] === language)
    .sort((one, other) => merit(other) - merit(one))
    .at(0);
}
