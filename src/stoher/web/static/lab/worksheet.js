// A lab's worksheet, and the same once more with its answers.

import { byId, fill, html, one, set } from "../lib/dom.js";
import { linkTo } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { gameId, loadFigures, questionForPaper } from "./loading.js";
import { allThrows, percent, whole } from "./numbers.js";
import { lightUp, squares } from "./squares.js";
import { chanceOf, firstBar, inLowestTerms } from "./throws.js";

const OWN_THROWS = 36;

/** @param {string} name @param {Lab.Question} question @param {boolean} answered */
function leaf(name, question, answered) {
  const { dice = 1, bars } = question;
  const asked = bars[firstBar(question)];
  const many = 10 * 6 ** Math.max(dice, 2);
  const tables = squares(question, { blank: !answered });
  if (answered) lightUp(tables, firstBar(question));
  /** @param {string} text */
  const answer = (text, kind = "gap") => html("span", { class: `answer ${kind}` }, answered && text);
  /** @param {string} task @param {Node[]} room */
  const step = (task, ...room) => html("li", {}, `${task} `, ...room);
  return html(
    "section",
    { class: "leaf worksheet" },
    html(
      "header",
      {},
      html("h2", {}, answered ? t("{game}: the answers", { game: name }) : name),
      !answered && html("p", {}, `${t("Your name")}: `, answer("")),
    ),
    html("p", { class: "asks" }, question.asks),
    html(
      "ol",
      {},
      step(
        t("Each square below is one way for the dice to fall. How many are there?"),
        answer(allThrows(dice)),
      ),
      step(
        t("Work out each square’s result, and colour those with “{result}”. The game’s rules will help.", {
          result: asked.label,
        }),
        tables,
        html("small", {}, dice > 2 && t("There is a table for each face of the first die.")),
      ),
      step(
        t(
          "Count the squares for each result, and work out its chance. Then throw real dice {count} times, and keep a tally.",
          { count: OWN_THROWS },
        ),
        results(question, answered),
      ),
      step(
        t("In {count} throws, about how often would you expect “{result}”?", {
          count: whole(many),
          result: asked.label,
        }),
        answer(whole(many * chanceOf(asked))),
      ),
      step(
        t("Why is your tally not just what you worked out?"),
        answer(
          t(
            "A few throws are mostly luck. The more you throw, the nearer each share tends to come to its chance.",
          ),
          "lines",
        ),
      ),
      step(t("What does the table tell you about this game?"), answer(question.lesson, "lines")),
    ),
  );
}

/** @param {Lab.Question} question @param {boolean} answered */
function results({ bars }, answered) {
  const heads = [
    t("Result"),
    t("Squares"),
    t("As a fraction"),
    t("In per cent"),
    answered ? t("To expect, roughly") : t("Your tally"),
  ];
  const rows = bars.map((bar) => {
    const { fraction = [0, 1] } = bar;
    const fractions = [...new Set([fraction, inLowestTerms(fraction)].map((each) => each.join("/")))];
    const cells = [
      fraction[0],
      fractions.join(" = "),
      percent(chanceOf(bar)),
      whole(OWN_THROWS * chanceOf(bar)),
    ];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, bar.label),
      ...cells.map((cell) => html("td", { class: "answer" }, answered && cell)),
    );
  });
  return html(
    "table",
    { class: "results" },
    html("tr", {}, ...heads.map((head) => html("th", { scope: "col" }, head))),
    ...rows,
  );
}

set(one(".back", HTMLElement), { href: linkTo(`/lab?game=${encodeURIComponent(gameId)}`) });
loadFigures().then((lab) => {
  const question = lab && questionForPaper(lab);
  if (question) fill(byId("leaves"), leaf(lab.name, question, false), leaf(lab.name, question, true));
});
