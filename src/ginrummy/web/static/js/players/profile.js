/** A profile's rating chart, the reader's record against the player, and the buttons to befriend or block them. */

import { messageOf, request } from "../api.js";
import { lineChart, shortDate } from "../chart.js";
import { fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { friendButton, recordList } from "./between.js";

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
  const formatX = (game) => t("ui.profile.game", { number: game });
  if (points.length)
    fill(chart, lineChart({ label: t("ui.profile.rating"), xLabel: t("ui.profile.after"), points, formatX }));
}

const { player = "", you } = find("#profile").dataset;
/** Null for the player themselves, and for a new visitor. @type {import("./between.js").Between | null} */
const between = JSON.parse(you ?? "null");
if (between) fill(find("#record"), recordList(between));

const friendly = document.getElementById("friendly");
const news = find("#profile-news");
friendly?.append(friendButton(player, between?.friend ?? false, news));

let blocked = between?.blocked;
const block = document.getElementById("block");
block?.addEventListener("click", async () => {
  const blocking = !blocked;
  try {
    await request(blocking ? "PUT" : "DELETE", `/blocks/${player}`);
    blocked = blocking;
    fill(block, blocked ? t("ui.profile.unblock") : t("ui.profile.block"));
    fill(find("#block-news"), blocked ? t("ui.profile.blocked") : t("ui.profile.unblocked"));
    // A block ends a friendship, and lifting it brings none back.
    find("#friendly").hidden = blocked;
    find("#friendly button").replaceWith(friendButton(player, false, news));
    fill(news);
  } catch (error) {
    fill(find("#block-news"), messageOf(error));
  }
});
