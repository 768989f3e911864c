/** A review at a glance: the costliest moments, luck and skill, the chance to win, and every mistake. */

import { lineChart } from "../chart.js";
import { el } from "../dom.js";
import { viewer } from "../table/replay/viewer.js";
import { counted } from "../table/seats.js";
import { moveWords, signed } from "./words.js";

/** @import {Decision, Review} from "./types.js" */
/** @typedef {{show: (decision: Decision) => void, retry: (decision: Decision) => void}} Ways */

/** @param {Decision} decision @param {Ways} ways */
function moment(decision, ways) {
  const place = `Hand ${decision.deal + 1}, move ${decision.move + 1}`;
  /** @param {string} label @param {keyof Ways} way */
  const button = (label, way) =>
    el(
      "button",
      { type: "button", "aria-label": `${label}: ${place}`, onclick: () => ways[way](decision) },
      label,
    );
  return el(
    "li",
    {},
    el(
      "p",
      { class: "cost" },
      el("b", { class: "bad" }, `${signed(-decision.loss, 1)} points`),
      el("span", { class: "muted" }, place),
    ),
    el("p", {}, moveWords(decision.played, { done: true })),
    el("div", { class: "actions" }, button("Try again", "retry"), button("Show why", "show")),
  );
}

/** @param {Review["luck_and_skill"]} split */
function luckAndSkill({ margin, luck, skill, lost, opponent_lost }) {
  /** @param {string} label @param {number} points */
  const row = (label, points) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", { class: "number" }, signed(points)));
  return [
    el("h3", {}, "Luck and skill"),
    el(
      "table",
      {},
      el("tbody", {}, row("From the cards", luck), row("From decisions", skill)),
      el("tfoot", {}, row("Your margin in the hands", margin)),
    ),
    el(
      "p",
      { class: "hint" },
      `In the hands that were played out, your decisions gave up about ${counted(lost, "point")}, and your opponent’s about ${opponent_lost}.`,
    ),
  ];
}

/** @param {Review["chart"]} chart */
function outlook({ shows, points }) {
  const isChance = shows === "chance";
  const chance = viewer.game?.columns.length ? "Chance to win the first open game" : "Chance to win";
  const label = isChance ? chance : "Expected lead";
  const drawing = lineChart({
    label,
    points: points.map(({ value }, x) => ({ x, y: isChance ? 100 * value : value })),
    xLabel: "Move",
    formatX: (x) =>
      points[x].move === null ? "The end" : `Hand ${points[x].deal + 1}, move ${points[x].move + 1}`,
    formatY: (y) => (isChance ? `${Math.round(y)}%` : signed(Math.round(y))),
  });
  return [el("h3", {}, label), drawing];
}

/** @param {Review} review @param {Ways} ways */
export function summary({ decisions, costliest, accuracy, chart, luck_and_skill }, ways) {
  if (accuracy === null) return el("p", {}, "You had no choice to make in this game.");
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
  const tally = `${counted(mistakes.length, "mistake")} in ${counted(decisions.length, "move")}`;
  return el(
    "div",
    { class: "review" },
    el("p", { class: "accuracy" }, el("b", {}, `${Math.round(accuracy)}%`), ` accuracy, with ${tally}`),
    worst.length > 0 && [el("h3", {}, "Costliest moments"), list(worst)],
    others.length > 0 &&
      el("details", {}, el("summary", {}, counted(others.length, "smaller mistake")), list(others)),
    luckAndSkill(luck_and_skill),
    outlook(chart),
  );
}
