/** On a tournament's sheet: the round's clock, and both players agreeing the result. */

import { el, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { change, entrant, follow, msUntil, tournament } from "../tournaments/live.js";
import { endingOf, pairPath } from "../tournaments/score-form.js";
import { isOpen, nameOf, nameText, nextDeadline, scoreWords } from "../tournaments/words.js";

/** @import {Child} from "../dom.js" */
/** @import {Pair, Score} from "../tournaments/types.js" */
/** @import {Pad} from "./types.js" */

const CLOCK_CHECK_MS = 1_000;

const { dataset } = find("script#tournament");
const [round, index] = [Number(dataset.round), Number(dataset.pair)];

/** A ladder forgets its old games, and a challenge can be taken back. @returns {Pair | undefined} */
const game = () =>
  (round ? tournament.rounds[round - 1].pairs : tournament.challenges).find((each) => each.index === index);

function isInPlay() {
  const pair = game();
  return pair !== undefined && isOpen(pair) && tournament.status === "playing";
}

/** @param {() => void} draw */
export function watch(draw) {
  follow(draw);
  if (tournament.round_ends_at !== null) setInterval(draw, CLOCK_CHECK_MS);
}

/** What the sheet's page shows of the tournament. It is drawn again when this changes. */
export const state = () => [game(), isInPlay(), tournament.round_ends_at];

export const hasTimeLimit = () => tournament.round_seconds !== null;

export function roundClock() {
  const deadline = isInPlay() && nextDeadline();
  return deadline ? ["· ", deadline[0], " ", deadline[1]] : null;
}

export function isTimeUp() {
  const { round_ends_at } = tournament;
  return isInPlay() && round_ends_at !== null && msUntil(round_ends_at) <= 0;
}

/** The opponent may have sent a score without waiting for the sheet to end. */
export function earlyReport() {
  const pair = game();
  const side = pair?.entrants.indexOf(tournament.you.entrant ?? "") ?? -1;
  const theirs = pair && side >= 0 && isInPlay() && pair.reports[1 - side];
  if (!theirs) return null;
  const values = { name: nameOf(pair.entrants[1 - side]), score: scoreWords(pair.entrants, theirs) };
  return el("p", {}, tParts("ui.tournament.next.they-said", values)).textContent;
}

/** @param {string} [style] */
export const wayBack = (style = "") =>
  el("a", { class: `button ${style}`, href: `/tournaments/${tournament.id}` }, t("ui.pad.tournament.back"));

/** The result, where the tournament has one already. @param {Pad} pad @returns {Child[] | null} */
export function settled(pad) {
  if (isInPlay()) return null;
  const pair = game();
  const scored = pair && !isOpen(pair);
  const differs = scored && pad.finished && String(pair.points) !== String(pad.deal_points);
  return [
    scored && el("p", {}, tParts("ui.pad.tournament.recorded", { score: scoreWords(pair.entrants, pair) })),
    differs && el("p", { class: "notice" }, t("ui.pad.tournament.differs")),
    wayBack("primary large"),
  ];
}

/** For a finished sheet. @param {Pad} pad @param {(work: () => Promise<unknown>) => void} attempt @returns {Child[]} */
export function agreement(pad, attempt) {
  const pair = game();
  const side = pair?.entrants.indexOf(tournament.you.entrant ?? "") ?? -1;
  if (!pair || !isInPlay() || side < 0) return settled(pad) ?? [wayBack()];
  const [mine, theirs] = [pair.reports[side], pair.reports[1 - side]];
  const opponent = () => ({ name: nameOf(pair.entrants[1 - side]) });
  /** @param {Score} score */
  const words = (score) => ({ score: el("strong", {}, scoreWords(pair.entrants, score)) });
  /** @param {number | null} winner @returns {Score} */
  const wonBy = (winner) => ({ points: pad.deal_points, winner, how: "played", absent: [] });
  const needsDecider = pad.winner === null && tournament.format === "knockout";
  const choices = (needsDecider ? [0, 1] : [pad.winner]).map(wonBy);
  /** @type {(report: Score | null, score: Score) => boolean} */
  const says = (report, { points, winner }) =>
    report?.how === "played" && report.winner === winner && String(report.points) === String(points);
  const agreed = choices.some((score) => says(mine, score));
  /** @param {Score} score */
  const offer = (score) => {
    const body = { points: score.points, ...endingOf(score) };
    const onclick = () => attempt(() => change("POST", `${pairPath(round, pair)}/report`, body));
    const label = needsDecider
      ? t("ui.pad.tournament.decider", { name: nameText(pair.entrants[score.winner ?? 0]) })
      : t("ui.tournament.next.agree");
    return el("button", { type: "button", class: needsDecider ? "" : "primary large", onclick }, label);
  };
  const waiting = entrant(pair.entrants[1 - side]).walk_in
    ? t("ui.tournament.next.await-director")
    : tParts("ui.tournament.next.await-opponent", opponent());
  const lines = [
    needsDecider && !agreed && t("ui.tournament.next.decider"),
    mine && agreed
      ? tParts("ui.tournament.next.you-said", words(mine))
      : !needsDecider && tParts("ui.pad.tournament.result", words(choices[0])),
    theirs &&
      (needsDecider || !says(theirs, choices[0])) &&
      tParts("ui.tournament.next.they-said", { ...opponent(), ...words(theirs) }),
    pair.disputed ? t("ui.tournament.next.disputed") : agreed && waiting,
  ];
  return [
    ...lines.map((line) => (line ? el("p", {}, line) : null)),
    ...choices.filter((score) => !says(mine, score)).map(offer),
    wayBack(),
  ];
}
