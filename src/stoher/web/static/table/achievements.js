// At the ending: medals and records, the tally of two, and the next opponent to try.

import { animalFace, animalName, medal } from "../kit/animals.js";
import { button, byId, fill, html, icon } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { changeHousehold, household } from "../lib/household.js";
import { goToTheEveningsGame, startGame } from "../lib/tables.js";
import { call } from "../lib/transport.js";
import { t } from "../lib/words.js";
import { fit } from "./fit.js";

/** @param {State} state @param {() => boolean} isStillShown */
export async function showAchievements(state, isStillShown) {
  const found = await call("get_achievements", { table_id: state.id });
  const { suggested_level, suggested_steps, tally } = found;
  const offers = [
    suggested_steps && state.host && !state.rematch && stepsOffer(suggested_steps, state),
    suggested_level && !state.shared && suggestion(suggested_level, state),
  ];
  const lines = [
    ...(found.is_unaided ? earned(found, state.names) : missed(found)),
    offers.some(Boolean) && html("li", { class: "suggestions" }, ...offers),
    tally && tally.games > 1 && html("li", { class: "tally" }, inWords(tally)),
  ].filter(Boolean);
  if (!isStillShown() || !lines.length) return;
  fill(byId("achievements"), ...lines).hidden = false;
  fit();
}

/** What is new comes first, since the last lines give way on a small screen. @param {App.Achievements} found @param {string[]} names */
function earned({ medals, records }, names) {
  const line = (/** @type {Element} */ sign, /** @type {string} */ text) =>
    html("li", { class: "earned" }, sign, text);
  return [
    ...medals.map(({ seat, level }) =>
      line(
        medal(level),
        t("{name} earns a medal: {animal}!", { name: names[seat], animal: animalName(level) }),
      ),
    ),
    ...records
      .filter((record) => record.is_record)
      .map(({ seat, score, earlier }) => {
        const told = { name: names[seat], score, earlier: earlier ?? "" };
        return earlier === null
          ? line(icon("crown"), t("{name} has a first record: {score}.", told))
          : line(icon("crown"), t("{name} has a new record: {score}! It was {earlier}.", told));
      }),
    ...records
      .filter((record) => !record.is_record && names.length === 1)
      .map(({ earlier }) => html("li", {}, t("The record to beat is {score}.", { score: earlier ?? "" }))),
  ];
}

/** @param {App.Achievements} found */
function missed({ medals, records }) {
  const isMissed = medals.length || records.some((record) => record.is_record && record.earlier !== null);
  return isMissed
    ? [html("li", {}, t("Only a whole game with no hints or undo earns a medal or a record."))]
    : [];
}

/** @param {string} level @param {State} state */
function suggestion(level, { game, seats, given_names, options, real_dice, hints, unaided, mine, winners }) {
  const play = () =>
    startGame({
      game,
      seats: seats.map((player) => (player === "human" ? player : level)),
      names: given_names.map((name, seat) => (mine.includes(seat) ? name : null)),
      options,
      real_dice,
      hints,
      unaided,
    }).catch((error) => showError(byId("why"), error));
  const told = { animal: animalName(level) };
  const label = winners.some((seat) => mine.includes(seat))
    ? t("Try a stronger opponent: {animal}", told)
    : t("Try a gentler opponent: {animal}", told);
  return button({ id: "suggestion", class: "button" }, play, animalFace(level), label);
}

/** The next game takes the steps from the household. @param {App.SuggestedSteps} offer @param {State} state */
function stepsOffer({ seat, person, steps }, { names, winners }) {
  const play = async () => {
    await changeHousehold("give_head_start", { person, steps });
    const goesOn = household().evening?.games.some(({ points }) => !points);
    if (goesOn && !byId("to-the-evening").hidden) await goToTheEveningsGame();
    else byId("again").click();
  };
  const told = { name: names[seat] };
  const more = steps > 1 ? t("Give {name} a bigger head start", told) : t("Give {name} a head start", told);
  const less = steps
    ? t("Give {name} a smaller head start", told)
    : t("Let {name} try with no head start", told);
  return button(
    { id: "other-steps", class: "button" },
    () => play().catch((error) => showError(byId("why"), error)),
    winners.includes(seat) ? less : more,
  );
}

/** @param {App.Tally} tally */
function inWords({ people: [one, other], wins }) {
  return `${one.name} ${wins[0]}\u00a0:\u00a0${wins[1]} ${other.name}`;
}
