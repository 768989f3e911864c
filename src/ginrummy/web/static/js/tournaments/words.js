/** The tournament's people, figures, rounds and results, in words. */

import { el } from "../dom.js";
import { isolate } from "../format.js";
import { locale, t, tParts } from "../i18n.js";
import { plainName } from "../players/name.js";
import { momentWords } from "./heading.js";
import { countdown, entrant, msUntil, tournament } from "./live.js";

/** @import {Child} from "../dom.js" */
/** @import {Pair, Score} from "./types.js" */

const LONGEST_COUNTDOWN_MS = 3 * 3600 * 1000;

const numbers = new Intl.NumberFormat(locale);
const lists = new Intl.ListFormat(locale);

/** @param {string} id */
export const nameOf = (id) => plainName(entrant(id));

/** For a label or an option, which can hold no element. @param {string} id */
export const nameText = (id) => isolate(nameOf(id).textContent ?? "");

/** `Ann, Bo and Cy` @param {string[]} ids */
export const namesOf = (ids) =>
  lists.formatToParts(ids).map(({ type, value }) => (type === "element" ? nameOf(value) : value));

/** `2½` @param {number} wins */
export const winsFigure = (wins) => (wins === 0.5 ? "½" : `${Math.floor(wins)}${wins % 1 ? "½" : ""}`);

/** `+43` or `−43` @param {number} margin */
export const marginFigure = (margin) =>
  `${margin < 0 ? "−" : margin > 0 ? "+" : ""}${numbers.format(Math.abs(margin))}`;

/** @param {Pair} pair */
export const isOpen = (pair) => pair.how === null;

/** A walkover has no points worth showing. @param {Pair | Score} result */
export const hasPoints = ({ how }) => how !== null && !["walkover", "declined"].includes(how);

/** @param {Pair} pair */
export function tableNumber({ index }) {
  const label = t("ui.tournament.game.table", { number: index + 1 });
  return el("span", { class: "table-number", role: "img", "aria-label": label, title: label }, index + 1);
}

export const openGames = () => tournament.rounds.at(-1)?.pairs.filter(isOpen) ?? [];

export const leaders = () => tournament.standings.filter(({ place }) => place === 1).map(({ id }) => id);

/** @param {number} number */
export function roundName(number) {
  const count = tournament.round_count ?? number;
  const toCome = tournament.format === "knockout" ? count - number : null;
  if (toCome === 0) return t("ui.tournament.round.final");
  if (toCome === 1) return t("ui.tournament.round.semi-finals");
  if (toCome === 2) return t("ui.tournament.round.quarter-finals");
  return t("ui.tournament.round.of", { number, total: Math.max(count, number) });
}

/** Where the whole tournament has got to. @returns {Child[]} */
export function stage() {
  const { status, cancelled, format, rounds } = tournament;
  if (cancelled) return [t("ui.tournament.stage.cancelled")];
  if (status === "open") return [t("ui.tournament.stage.open")];
  if (status === "playing" && format === "ladder") return [t("ui.tournament.stage.ladder")];
  if (status === "playing") return [roundName(rounds.length)];
  if (!rounds.length) return [t("ui.tournament.stage.over")];
  const first = leaders();
  return tParts("ui.tournament.stage.won", { count: first.length, names: namesOf(first) });
}

/** The time that matters now: a countdown, or a date if it is far off. @returns {[label: string, time: Child] | null} */
export function nextDeadline() {
  const { status, starts_at, round_ends_at, next_round_at } = tournament;
  /** @type {(ms: number, within: string, at: string) => [string, Child]} */
  const time = (ms, within, at) =>
    msUntil(ms) > LONGEST_COUNTDOWN_MS ? [at, el("span", {}, momentWords(ms))] : [within, countdown(ms)];
  if (status === "open" && starts_at !== null && msUntil(starts_at) > 0)
    return time(starts_at, t("ui.tournament.clock.start-in"), t("ui.tournament.clock.start"));
  if (status !== "playing") return null;
  if (round_ends_at !== null && openGames().length)
    return time(round_ends_at, t("ui.tournament.clock.round-in"), t("ui.tournament.clock.round"));
  if (next_round_at === null) return null;
  return time(next_round_at, t("ui.tournament.clock.break-in"), t("ui.tournament.clock.break"));
}

/** How a game ended, where the points do not tell it. @param {string[]} entrants @param {Pair | Score} result */
export function ending(entrants, { how, winner, absent, points }) {
  const named = (/** @type {number} */ side) => ({ name: nameOf(entrants[side]) });
  if (absent.length === 2) return [t("ui.tournament.end.neither")];
  if (absent.length === 1) return tParts("ui.tournament.end.absent", named(absent[0]));
  if (how === "closed") return [t("ui.tournament.end.closed")];
  if (winner === null) return [t("ui.tournament.end.tie")];
  if (how === "resigned") return tParts("ui.tournament.end.resigned", named(1 - winner));
  if (how === "declined") return tParts("ui.tournament.end.declined", named(1 - winner));
  if (how === "decider") return tParts("ui.tournament.end.decider", named(winner));
  if (how === "time") return [t("ui.tournament.end.time")];
  return points && points[winner] <= points[1 - winner]
    ? tParts("ui.tournament.end.winner", named(winner))
    : null;
}

/** `Ann 104, Bo 61` @param {string[]} entrants @param {Pair | Score} result @returns {Child[]} */
export function scoreWords(entrants, result) {
  const note = ending(entrants, result);
  if (!hasPoints(result) || !result.points) return note ?? [];
  const [first, second] = entrants.map(nameOf);
  const [firstPoints, secondPoints] = result.points;
  const score = tParts("ui.tournament.score", { first, firstPoints, second, secondPoints });
  return note ? tParts("ui.tournament.score-with-note", { score, note }) : score;
}
