/** A ladder's challenges: making them, answering them, and the list of them. */

import { el, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { action, askFirst, button, openForm } from "./controls.js";
import { gameCard } from "./games.js";
import { momentWords } from "./heading.js";
import { change, entrant, tournament } from "./live.js";
import { isOpen, nameOf, nameText } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Challenge} from "./types.js" */

const MAX_RESULTS_SHOWN = 20;

/** @param {string | null} id */
export const openChallengeOf = (id) =>
  tournament.challenges.find((each) => isOpen(each) && id !== null && each.entrants.includes(id));

/** @param {string} id */
const isFree = (id) => entrant(id).status === "in" && !openChallengeOf(id);

/** Those within reach who are not in a challenge already. @param {string | null} id */
export function targetsOf(id) {
  if (id === null || !isFree(id) || tournament.status !== "playing" || tournament.paused) return [];
  const ladder = tournament.standings
    .map((row) => row.id)
    .filter((each) => entrant(each).status !== "withdrawn");
  const rung = ladder.indexOf(id);
  return ladder.slice(Math.max(0, rung - Number(find("#standings").dataset.reach)), rung).filter(isFree);
}

/** @param {string} opponent */
export const challengeButton = (opponent) =>
  action(
    t("ui.tournament.ladder.challenge"),
    async () => {
      await change("POST", "/challenges", { opponent });
      find("#next").scrollIntoView({ block: "center" });
    },
    "challenge",
  );

/** @param {Challenge} challenge */
export const answerButtons = ({ index }) => [
  action(
    t("ui.tournament.ladder.accept"),
    async () => {
      await change("POST", `/challenges/${index}/accept`);
      const table = openChallengeOf(tournament.you.entrant);
      if (table?.index === index && table.table) location.assign(`/table/${table.table}`);
    },
    "primary",
  ),
  button(t("ui.tournament.ladder.decline"), () =>
    askFirst(
      t("ui.tournament.ladder.decline.question"),
      t("ui.tournament.ladder.decline.cost"),
      t("ui.tournament.ladder.decline"),
      () => change("POST", `/challenges/${index}/decline`),
    ),
  ),
];

/** @param {Challenge} challenge */
export const takeBackButton = ({ index }) =>
  action(t("ui.tournament.ladder.take-back"), () => change("DELETE", `/challenges/${index}`));

/** @param {Challenge} challenge */
export const awaitedWords = ({ entrants, answer_by }) =>
  tParts("ui.tournament.ladder.awaited", { name: nameOf(entrants[1]), time: momentWords(answer_by ?? 0) });

/** @returns {Child[]} */
export function challengesView() {
  const newestFirst = [...tournament.challenges].reverse();
  const open = newestFirst.filter(isOpen).map((each) => {
    const actions = tournament.you.directs ? [...answerButtons(each), takeBackButton(each)] : [];
    return gameCard(0, each, each.answer_by === null ? undefined : { note: awaitedWords(each), actions });
  });
  const results = newestFirst.filter((each) => !isOpen(each)).slice(0, MAX_RESULTS_SHOWN);
  return [
    el("h2", {}, t("ui.tournament.ladder.challenges")),
    open.length
      ? el("ul", { class: "games" }, open)
      : el("p", { class: "muted" }, t("ui.tournament.ladder.none")),
    results.length > 0 && el("h3", {}, t("ui.tournament.ladder.results")),
    results.length > 0 &&
      el(
        "ul",
        { class: "games results" },
        results.map((each) => gameCard(0, each)),
      ),
  ];
}

export const challengers = () =>
  tournament.standings.map(({ id }) => id).filter((id) => targetsOf(id).length > 0);

/** For players who have no phone. */
export function arrangeChallenge() {
  /** @param {string[]} ids */
  const options = (ids) => ids.map((id) => el("option", { value: id }, nameText(id)));
  const opponent = el("select", { name: "opponent" });
  const offer = () => opponent.replaceChildren(...options(targetsOf(challenger.value)));
  /** @type {HTMLSelectElement} */
  const challenger = el("select", { name: "challenger", onchange: offer }, options(challengers()));
  offer();
  const fields = [
    el("label", { class: "field" }, t("ui.tournament.ladder.challenger"), challenger),
    el("label", { class: "field" }, t("ui.tournament.opponent"), opponent),
  ];
  openForm(t("ui.tournament.ladder.arrange"), fields, {
    label: t("ui.tournament.ladder.challenge"),
    send,
  });

  /** @param {Record<string, FormDataEntryValue>} values */
  async function send(values) {
    await change("POST", "/challenges", values);
    const made = openChallengeOf(opponent.value);
    // A walk-in has no way to answer, and would lose after a week.
    if (made && entrant(opponent.value).walk_in) await change("POST", `/challenges/${made.index}/accept`);
    // On a phone the challenges are behind a tab.
    find("#views [aria-controls=games]").click();
    find("#games").scrollIntoView({ block: "nearest" });
  }
}
