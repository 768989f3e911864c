/** A profile's rating chart, and its button to block the player. */

import { messageOf, request } from "../api.js";
import { lineChart, shortDate } from "../chart.js";
import { fill, find } from "../dom.js";

const joined = Number(find("#joined").dataset.at);
fill(find("#joined time"), shortDate(joined));

const chart = document.getElementById("rating-chart");
if (chart) {
  /** @type {{ at: number, rating: number, deviation: number }[]} */
  const ratings = JSON.parse(chart.dataset.ratings ?? "[]");
  // By game rather than by date, or an evening's games would pile up on one spot.
  const first = Number(chart.dataset.games) - ratings.length + 1;
  const points = ratings.map(({ rating, deviation }, index) => ({
    x: first + index,
    y: rating,
    low: rating - 2 * deviation,
    high: rating + 2 * deviation,
  }));
  /** @param {number} game */
  const formatX = (game) => `Game ${game}`;
  if (points.length) fill(chart, lineChart({ label: "Rating", xLabel: "After", points, formatX }));
}

const block = document.getElementById("block");
block?.addEventListener("click", async () => {
  const blocking = !block.hasAttribute("data-blocked");
  const news = find("#block-news");
  try {
    await request(blocking ? "PUT" : "DELETE", `/blocks/${block.dataset.player}`);
    block.toggleAttribute("data-blocked", blocking);
    fill(block, blocking ? "Unblock" : "Block");
    fill(
      news,
      blocking ? "Blocked. They cannot sit at your tables, and their chat is hidden." : "Unblocked.",
    );
  } catch (error) {
    fill(news, messageOf(error));
  }
});
