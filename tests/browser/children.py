"""A small child at a table, and a voice that only notes what it is told."""

import json

CHILD, ELDER = "Ája", "Babička"

_MARK = """async (name) => {
  const post = async (path, body) => {
    const request = { method: "POST", headers: { "Content-Type": "application/json" } };
    return (await fetch(`/api/household/${path}`, { ...request, body: JSON.stringify(body) })).json();
  };
  const { people } = await post("people", { name });
  await post(`people/${people.at(-1).id}/small-child`, { is_small_child: true });
}"""
_HIDE_THE_TEXT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: transparent !important } text { visibility: hidden }");
  document.adoptedStyleSheets = [sheet];
}"""
_RINGS = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(".beckons")].map((ring) => {
    const { x, y, width, height } = ring.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}"""
_VOICE = """
  window.spoken = [];
  window.cancelled = 0;
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  const synthesis = Object.assign(new EventTarget(), {
    voices: VOICES,
    isSlow: false,
    getVoices: () => synthesis.voices,
    cancel: () => { cancelled += 1 },
    speak(utterance) {
      if (!utterance.text) return;
      spoken.push([utterance.voice.name, utterance.text]);
      utterance.onstart();
      if (!synthesis.isSlow) queueMicrotask(utterance.onend);
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
"""


def voice(name, lang):
    return {"name": name, "voiceURI": name, "lang": lang, "localService": True, "default": False}


ZUZANA, DANIEL = voice("Zuzana", "cs-CZ"), voice("Daniel", "en-GB")


def give_voices(page, *voices):
    page.add_init_script(_VOICE.replace("VOICES", json.dumps(voices)))


def spoken(page):
    return [text for _, text in page.evaluate("spoken")]


def add_the_child(player):
    player.page.goto("/join")  # For the cookie.
    player.page.evaluate(_MARK, CHILD)


def seat_the_child(player, game, seats=("human", "easy"), **more):
    add_the_child(player)
    names = [CHILD, *(ELDER if seat == "human" else None for seat in seats[1:])]
    player.start(game, list(seats), names, **more)
    player.wait_for("#panel[data-seat]")


def hide_the_text(page):
    page.evaluate(_HIDE_THE_TEXT)


def rings(page):
    """The centres of all that beckons."""
    return page.evaluate(_RINGS)
