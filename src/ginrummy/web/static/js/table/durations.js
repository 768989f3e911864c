/** Lengths of time, from seconds to days, in the reader's language. */

import { locale } from "../i18n.js";

export const DAY_MS = 86_400_000;
const HOUR_MS = 3_600_000;
const UNITS = { day: DAY_MS, hour: HOUR_MS, minute: 60_000, second: 1000 };

/** @param {number} count @param {string} unit @param {"long" | "narrow"} unitDisplay */
const counted = (count, unit, unitDisplay) =>
  count.toLocaleString(locale, { style: "unit", unit, unitDisplay });

/** As a clock shows it: `1:05`, `5h 12m` or `2d 23h`. @param {number} ms */
export function clockFace(ms) {
  const seconds = Math.ceil(ms / 1000);
  const [minutes, hours, days] = [60, 3600, 86_400].map((size) => Math.floor(seconds / size));
  if (days) return `${counted(days, "day", "narrow")} ${counted(hours % 24, "hour", "narrow")}`;
  if (hours) return `${counted(hours, "hour", "narrow")} ${counted(minutes % 60, "minute", "narrow")}`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** For a sentence: `30 minutes` or `14 days`, in the largest unit that it holds twice. @param {number} ms */
export function roughly(ms) {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => ms >= 2 * each) ?? ["second", 1000];
  return counted(Math.round(ms / size), unit, "long");
}
