// All of a lab's figures, with what has been thrown, as a file to save.

import { download } from "../files/saving.js";
import { language, t } from "../lib/words.js";
import { csv } from "./csv.js";
import { chanceOf } from "./throws.js";

/** A fraction takes two columns, since 1/6 would open as a date. @param {string} id @param {Lab.Figures} lab @param {Lab.Tally[]} tallies */
export function saveFigures(id, { questions, trials }, tallies) {
  const chances = questions.flatMap(({ title, bars }, asked) =>
    bars.map((bar, index) => {
      const { tries, counts } = tallies[asked];
      return [title, bar.label, bar.fraction?.[0], bar.fraction?.[1], chanceOf(bar), counts[index], tries];
    }),
  );
  const rules = trials.flatMap(({ asks, places, best }) => [
    [],
    [asks],
    [t("Rule"), t("Its number"), t("Your rule"), t("Perfect play"), t("Margin of error")],
    ...places.map(({ rule, number, result, margin = 0 }) => [rule, number, result, best, margin]),
  ]);
  const heads = [
    t("Question"),
    t("Result"),
    t("Ways"),
    t("Out of"),
    t("Probability"),
    t("Came up"),
    t("Tries"),
  ];
  download({ name: `${id}-${language}.csv`, text: csv([heads, ...chances, ...rules], language) });
}
