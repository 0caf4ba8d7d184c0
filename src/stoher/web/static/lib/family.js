// The people of the household, and their colours.

import { household } from "./household.js";

export const COLOURS = 12;

export function family() {
  return household().people;
}

/** Without what a reader overlooks. @param {string} name */
export function likeness(name) {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** @param {App.Person[]} people @param {string | null} name */
export function personCalled(people, name) {
  return people.find((person) => name && likeness(person.name) === likeness(name));
}

/** @param {string | null} name */
export function isSmallChild(name) {
  return household().small_children.includes(personCalled(family(), name)?.id ?? "");
}

/** What a remembered name has become. It is empty if its person was removed. @param {string} name */
export function presentName(name) {
  const outdated = Object.entries(household().outdated_names);
  return outdated.find(([former]) => likeness(former) === likeness(name))?.[1] ?? name;
}

/** A colour for each seat: a person's own where nobody before has it, and else one that is free. @param {(string | null)[]} names */
export function coloursFor(names) {
  const people = family();
  const every = Array.from({ length: COLOURS }, (_, colour) => colour);
  const wishes = every.map((seat) => personCalled(people, names[seat] ?? null)?.colour);
  const granted = wishes.map((wish, seat) => (wishes.indexOf(wish) === seat ? wish : undefined));
  const usual = granted.map((colour, seat) => colour ?? (granted.includes(seat) ? undefined : seat));
  const free = every.filter((colour) => !usual.includes(colour));
  return usual.map((colour) => colour ?? free.shift() ?? 0);
}

/** Repaint the seats on this page. @param {(string | null)[]} names */
export function wearColours(names) {
  for (const [seat, colour] of coloursFor(names).entries()) {
    document.documentElement.style.setProperty(`--seat-${seat}`, `var(--colour-${colour})`);
    document.documentElement.style.setProperty(`--on-seat-${seat}`, `var(--on-colour-${colour}, #fff)`);
  }
}
