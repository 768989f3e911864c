/** A tournament's terms: prizes, rules, times, and the seed that its lots are drawn from. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { formatMoney } from "../money.js";
import { playerLink } from "../players/name.js";
import { rulesList, termsTitle } from "../terms.js";
import { durationWords, momentWords } from "./heading.js";
import { tournament } from "./live.js";
import { repeats, scheduleButtons, scheduleFacts } from "./schedule.js";

/** @import {Child} from "../dom.js" */
/** @import {Fee} from "./types.js" */

/** @param {Fee} fee */
function prizes({ shares, prizes: amounts }) {
  const rows = shares.map((share, index) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, t("ui.tournament.prizes.place", { number: index + 1 })),
      el("td", { class: "number" }, t("ui.tournament.prizes.share", { share })),
      el("td", { class: "number" }, index < amounts.length && el("strong", {}, formatMoney(amounts[index]))),
    ),
  );
  return [
    el("h2", {}, t("ui.tournament.prizes")),
    el("table", {}, el("tbody", {}, rows)),
    el("p", { class: "hint" }, t("ui.tournament.prizes.hint")),
  ];
}

/** @returns {Child[]} */
export function aboutView() {
  const { id, director, format, cards, terms, clock, rated, fee, seed, starts_at } = tournament;
  const { rounds_wanted, round_count, status, break_seconds, round_seconds, grace_seconds } = tournament;
  const onScreen = cards === "screen";
  const rounds = status === "open" ? rounds_wanted : round_count;
  const isComing = repeats || (status === "open" && starts_at !== null);
  /** @type {(name: string, label: string) => Child} */
  const file = (name, label) => el("a", { href: `/api/v1/tournaments/${id}/${name}` }, label);
  /** @type {[string, Child][]} */
  const facts = [
    [t("ui.tournament.about.director"), playerLink(director)],
    [t("ui.tournament.plan.start"), starts_at !== null && momentWords(starts_at)],
    ...scheduleFacts(),
    [t("ui.tournament.fee"), fee && formatMoney(fee.amount)],
    [t("ui.tournament.plan.rounds"), rounds],
    [t("ui.tournament.about.game"), termsTitle(terms)],
    [
      t("ui.tournament.about.play"),
      onScreen &&
        [t(`ui.terms.clock.${clock}`), rated ? t("ui.terms.rated") : t("ui.terms.unrated")].join(" · "),
    ],
    [t("ui.tournament.plan.limit"), round_seconds !== null && durationWords(round_seconds)],
    [t("ui.tournament.plan.break"), break_seconds !== null && durationWords(break_seconds)],
    [t("ui.tournament.plan.grace"), onScreen && durationWords(grace_seconds)],
    [t("ui.tournament.about.seed"), ["swiss", "round-robin"].includes(format) && el("code", {}, seed)],
  ];
  return [
    ...(fee ? prizes(fee) : []),
    el("h2", {}, t("ui.tournament.about")),
    el(
      "dl",
      { class: "facts" },
      facts.flatMap(([label, value]) => (value ? [el("dt", {}, label), el("dd", {}, value)] : [])),
    ),
    rulesList(terms),
    el(
      "p",
      { class: "actions" },
      el("a", { href: `/tournaments/${id}/wall` }, t("ui.tournament.desk.wall")),
      el("a", { href: `/tournaments/${id}/print` }, t("ui.tournament.print")),
      isComing && file("calendar.ics", t("ui.tournament.calendar")),
      status !== "open" && file("standings.csv", t("ui.tournament.download.standings")),
      status !== "open" && file("games.csv", t("ui.tournament.download.games")),
    ),
    scheduleButtons(),
  ];
}
