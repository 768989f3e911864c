/** The fields for a tournament's rounds and times, in the form that makes it and the dialog that changes it. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { durationWords } from "./heading.js";

/** @typedef {"break_seconds" | "round_seconds" | "grace_seconds"} Span */

const MAX_ROUNDS = 20;
const MINUTE = 60;
const DAY = 86_400;

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
function field(label, control, hint) {
  control.id = `plan-${control.getAttribute("name")}`;
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  const note = hint && el("p", { id: `${control.id}-hint`, class: "hint" }, hint);
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control, note);
}

/** @param {number} value */
export const roundsField = (value) =>
  field(
    t("ui.tournament.plan.rounds"),
    el("input", {
      name: "rounds",
      type: "number",
      inputmode: "numeric",
      min: 1,
      max: MAX_ROUNDS,
      value,
      required: true,
    }),
  );

/** @param {number | null} ms */
export function startField(ms) {
  const local =
    ms && new Date(ms - new Date(ms).getTimezoneOffset() * MINUTE * 1000).toISOString().slice(0, 16);
  return field(
    t("ui.tournament.plan.start"),
    el("input", { name: "starts_at", type: "datetime-local", value: local }),
    t("ui.tournament.plan.start-hint"),
  );
}

/** @param {Span} name @param {string} label @param {number[]} choices @param {number | null} value @param {string} [none] */
function spanField(name, label, choices, value, none) {
  const all = [...new Set(value === null ? choices : [...choices, value])].sort((one, other) => one - other);
  const options = all.map((seconds) =>
    el("option", { value: seconds, selected: seconds === value }, durationWords(seconds)),
  );
  return field(label, el("select", { name }, none && el("option", { value: "" }, none), options));
}

/** @param {number[]} counts */
const minutes = (...counts) => counts.map((count) => count * MINUTE);

/** @param {number | null} value */
export const breakField = (value) =>
  spanField(
    "break_seconds",
    t("ui.tournament.plan.break"),
    [...minutes(1, 2, 5, 10, 15, 30), DAY, 7 * DAY],
    value,
    t("ui.tournament.plan.break.none"),
  );

/** @param {number | null} value */
export const limitField = (value) =>
  spanField(
    "round_seconds",
    t("ui.tournament.plan.limit"),
    [...minutes(10, 15, 20, 30, 45, 60, 90), 7 * DAY, 14 * DAY],
    value,
    t("ui.tournament.plan.limit.none"),
  );

/** Null leaves it to the room, whose default depends on the format and the clock. @param {number | null} value */
export const graceField = (value) =>
  spanField(
    "grace_seconds",
    t("ui.tournament.plan.grace"),
    [...minutes(1, 2, 5, 10, 15, 60), DAY, 3 * DAY],
    value,
    value === null ? t("ui.tournament.plan.grace.usual") : undefined,
  );

/** What these fields hold, as the API takes it. An empty one is null. @param {Record<string, FormDataEntryValue>} values */
export function scheduleIn(values) {
  const names = ["rounds", "starts_at", "break_seconds", "round_seconds", "grace_seconds"].filter(
    (name) => name in values,
  );
  /** @param {string} name @param {string} text */
  const read = (name, text) => (name === "starts_at" ? new Date(text).getTime() : Number(text));
  return Object.fromEntries(
    names.map((name) => [name, values[name] ? read(name, String(values[name])) : null]),
  );
}

/** A weekly tournament keeps the local time of whoever sets it to repeat. */
export const weeklyHere = () => ({ time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
