/** What a list and a tournament's own page both say of it. */

import { locale, t } from "../i18n.js";

/** @import {ListedTournament, Tournament} from "./types.js" */

const UNITS = /** @type {const} */ ([
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
]);

/** In the reader's own zone, which is named for those who play from afar. @param {number} ms */
export function momentWords(ms) {
  const year = new Date(ms).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return new Date(ms).toLocaleString(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** In the largest unit that is exact: `90 minutes`, `2 hours`. @param {number} seconds */
export function durationWords(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds >= each && seconds % each === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {Tournament | ListedTournament} tournament */
export const statusWords = ({ status, cancelled }) =>
  t(`ui.tournament.status.${cancelled ? "cancelled" : status}`);

/** `Swiss · Real cards · 13 players` @param {Tournament | ListedTournament} tournament @param {number} count */
export const outline = ({ format, cards, bots }, count) =>
  [
    t(`ui.tournament.format.${format}`),
    t(`ui.tournament.cards.${cards}`),
    ...(bots ? [t("ui.tournament.bots")] : []),
    t("ui.tournament.players", { count }),
  ].join(" · ");
