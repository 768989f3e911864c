/** On a player's own profile: the button to play the next bot, and the chart of their accuracy. */

import { lineChart, shortDate } from "../chart.js";
import { fill, find } from "../dom.js";
import { percent } from "../format.js";
import { t } from "../i18n.js";
import { sitDown } from "../sit-down.js";

const play = document.getElementById("play-next");
if (play instanceof HTMLButtonElement) {
  const { opponent } = play.dataset;
  play.addEventListener("click", () => sitDown("/tables", { opponent }, find("#play-next-problem")));
  play.disabled = false;
}

const chart = document.getElementById("accuracy-chart");
if (chart) {
  /** @type {{ at: number, accuracy: number }[]} */
  const games = JSON.parse(chart.dataset.games ?? "[]");
  const drawing = lineChart({
    label: t("ui.progress.accuracy"),
    // Spaced by game rather than by date, or an evening's games would pile up on one spot.
    points: games.map(({ accuracy }, index) => ({ x: index, y: Math.round(accuracy) })),
    formatX: (index) => shortDate(games[index].at),
    formatY: (accuracy) => percent(accuracy / 100),
  });
  fill(chart, drawing);
}
