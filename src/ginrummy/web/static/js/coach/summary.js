/** A review at a glance: the costliest moments, luck and skill, the chance to win, and every mistake. */

import { lineChart } from "../chart.js";
import { el } from "../dom.js";
import { percent } from "../format.js";
import { t, tParts } from "../i18n.js";
import { viewer } from "../table/replay/viewer.js";
import { moveWords, signed } from "./words.js";

/** @import {Decision, Review} from "./types.js" */
/** @typedef {{show: (decision: Decision) => void, retry: (decision: Decision) => void}} Ways */

/** @param {number} deal @param {number} move */
const placeWords = (deal, move) => t("ui.review.place", { hand: deal + 1, move: move + 1 });

/** @param {Decision} decision @param {Ways} ways */
function moment(decision, ways) {
  const place = placeWords(decision.deal, decision.move);
  /** @param {string} label @param {keyof Ways} way */
  const button = (label, way) =>
    el(
      "button",
      {
        type: "button",
        "aria-label": t("ui.review.button-at", { button: label, place }),
        onclick: () => ways[way](decision),
      },
      label,
    );
  return el(
    "li",
    {},
    el(
      "p",
      { class: "cost" },
      el("b", { class: "bad" }, t("ui.review.points", { points: signed(-decision.loss, 1) })),
      el("span", { class: "muted" }, place),
    ),
    el("p", {}, moveWords(decision.played, { done: true })),
    el(
      "div",
      { class: "actions" },
      button(t("ui.review.try-again"), "retry"),
      button(t("ui.review.show-why"), "show"),
    ),
  );
}

/** @param {Review["luck_and_skill"]} split */
function luckAndSkill({ margin, luck, skill, lost, opponent_lost }) {
  /** @param {string} label @param {number} points */
  const row = (label, points) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", { class: "number" }, signed(points)));
  return [
    el("h3", {}, t("ui.review.luck.heading")),
    el(
      "table",
      {},
      el("tbody", {}, row(t("ui.review.luck.cards"), luck), row(t("ui.review.luck.decisions"), skill)),
      el("tfoot", {}, row(t("ui.review.luck.margin"), margin)),
    ),
    el("p", { class: "hint" }, t("ui.review.luck.given-up", { count: lost, theirs: opponent_lost })),
  ];
}

/** @param {Review["chart"]} chart */
function outlook({ shows, points }) {
  const isChance = shows === "chance";
  const chance = viewer.game?.columns.length
    ? t("ui.review.chart.series-chance")
    : t("ui.review.chart.chance");
  const label = isChance ? chance : t("ui.review.chart.lead");
  const drawing = lineChart({
    label,
    points: points.map(({ value }, x) => ({ x, y: isChance ? 100 * value : value })),
    xLabel: t("ui.analysis.move"),
    formatX: (x) =>
      points[x].move === null ? t("ui.review.chart.end") : placeWords(points[x].deal, points[x].move),
    formatY: (y) => (isChance ? percent(y / 100) : signed(Math.round(y))),
  });
  return [el("h3", {}, label), drawing];
}

/** @param {Review} review @param {Ways} ways */
export function summary({ decisions, costliest, accuracy, chart, luck_and_skill }, ways) {
  if (accuracy === null) return el("p", {}, t("ui.review.no-choice"));
  const mistakes = decisions.filter((decision) => decision.kind);
  const worst = costliest.map((index) => decisions[index]);
  const others = mistakes.filter((decision) => !worst.includes(decision));
  /** @param {Decision[]} some */
  const list = (some) =>
    el(
      "ol",
      { class: "moments" },
      some.map((decision) => moment(decision, ways)),
    );
  const tally = tParts("ui.review.accuracy", {
    accuracy: el("b", {}, percent(accuracy / 100)),
    count: mistakes.length,
    moves: t("ui.review.accuracy-moves", { count: decisions.length }),
  });
  return el(
    "div",
    { class: "review" },
    el("p", { class: "accuracy" }, tally),
    worst.length > 0 && [el("h3", {}, t("ui.review.costliest")), list(worst)],
    others.length > 0 &&
      el("details", {}, el("summary", {}, t("ui.review.smaller", { count: others.length })), list(others)),
    luckAndSkill(luck_and_skill),
    outlook(chart),
  );
}
