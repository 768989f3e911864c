/** The season that a tournament is in and how it repeats, with an organiser's buttons for both. */

import { request } from "../api.js";
import { el, find } from "../dom.js";
import { locale, t } from "../i18n.js";
import { askFirst, attempt, button, openForm } from "./controls.js";
import { tournament } from "./live.js";
import { weeklyHere } from "./schedule-fields.js";

/** @import {Child} from "../dom.js" */
/** @typedef {{ id: string, name: string }} Season */
/** @typedef {{ time_zone: string, first_at: number, stopped: boolean, latest: string }} Weekly */

/** @type {{ season: Season | null, weekly: Weekly | null }} */
export const { season, weekly } = JSON.parse(find("script#schedule").textContent ?? "");
const organises = find("#walk-in").hasAttribute("data-members");

export const repeats = weekly !== null && !weekly.stopped;

/** @param {string} method @param {string} path @param {object} [body] */
async function reschedule(method, path, body) {
  await request(method, `/tournaments/${tournament.id}/${path}`, body);
  location.reload();
}

/** An old browser throws at a newer zone, and then shows the reader's own. @param {string} timeZone */
function knownZone(timeZone) {
  try {
    return new Intl.DateTimeFormat(locale, { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** In the series' own zone, since that is where the time holds all year. @param {Weekly} series */
function weeklyWords({ time_zone: name, first_at: first }) {
  const timeZone = knownZone(name);
  /** @param {Intl.DateTimeFormatOptions} options */
  const format = (options) => new Intl.DateTimeFormat(locale, { ...options, timeZone });
  const parts = format({ timeZoneName: "longGeneric" }).formatToParts(first);
  return t("ui.weekly.when", {
    day: format({ weekday: "long" }).format(first),
    time: format({ timeStyle: "short" }).format(first),
    zone: parts.find(({ type }) => type === "timeZoneName")?.value ?? name,
  });
}

/** @returns {[string, Child][]} */
export function scheduleFacts() {
  const latest =
    weekly?.latest !== tournament.id &&
    el("div", {}, el("a", { href: `/tournaments/${weekly?.latest}` }, t("ui.weekly.latest")));
  return [
    [t("ui.weekly.label"), weekly && repeats && el("div", {}, weeklyWords(weekly), latest)],
    [t("ui.season.label"), season && el("a", { href: `/seasons/${season.id}` }, el("bdi", {}, season.name))],
  ];
}

async function chooseSeason() {
  /** @type {{ seasons: Season[] }} */
  const { seasons } = await request("GET", "/seasons");
  const options = [{ id: "", name: t("ui.season.none") }, ...seasons].map(({ id, name }) =>
    el("option", { value: id, selected: id === season?.id }, name),
  );
  openForm(
    t("ui.season.choose"),
    [
      el("label", { class: "field" }, t("ui.season.label"), el("select", { name: "season" }, options)),
      el("p", {}, el("a", { href: "/tournaments#seasons" }, t("ui.season.all"))),
    ],
    {
      label: t("ui.tournament.game.save"),
      send: (values) => reschedule("PUT", "season", { season: values.season || null }),
    },
  );
}

/** @returns {Child} */
export function scheduleButtons() {
  if (!organises) return null;
  const [start, stop] = [t("ui.weekly.start"), t("ui.weekly.stop")];
  const askToStart = () =>
    openForm(start, [el("p", {}, t("ui.weekly.hint"))], {
      label: start,
      send: () => reschedule("PUT", "weekly", weeklyHere()),
    });
  const askToStop = () =>
    askFirst(t("ui.weekly.stop.question"), t("ui.weekly.stop.cost"), stop, () =>
      reschedule("DELETE", "weekly"),
    );
  const canRepeat = tournament.starts_at !== null && (!weekly || weekly.latest === tournament.id);
  return el(
    "p",
    { class: "actions" },
    button(t("ui.season.choose"), () => attempt(chooseSeason)),
    repeats ? button(stop, askToStop) : canRepeat && button(start, askToStart),
  );
}
