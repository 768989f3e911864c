/** The review in the replay viewer: asking for it, waiting for it, and showing it. */

import { messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { openDialog } from "../table/dialog.js";
import { tableId, viewer } from "../table/replay/viewer.js";
import { counted, isSeated } from "../table/seats.js";
import { addTool } from "../table/toolbar.js";
import { annotate, retry, show } from "./moment.js";
import { summary } from "./summary.js";

/** @import {Decision, Review} from "./types.js" */
/** @typedef {{status: string, percent: number, ahead: number, review: Review | null}} Progress */

const LENS_ICON = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.3 15.3L20 20";
const POLL_MS = 1000;

const panel = el("div");
const inRail = el(
  "section",
  { class: "paper coach-rail", "aria-label": "Review" },
  el("h2", {}, "Review"),
  panel,
);
let isAsked = false;

/** @param {(decision: Decision) => unknown} go */
const onTheBoard = (go) => (/** @type {Decision} */ decision) => {
  panel.closest("dialog")?.close();
  go(decision);
};

/** @param {string} text @param {string} label */
function offer(text, label) {
  isAsked = false;
  const start = el("button", { type: "button", class: "primary", onclick: () => follow("POST") }, label);
  fill(panel, el("p", {}, text), start);
}

/** @param {Progress} progress */
function showProgress({ status, percent, ahead, review }) {
  if (review) {
    fill(panel, summary(review, { show: onTheBoard(show), retry: onTheBoard(retry) }));
    annotate(review.decisions);
  } else if (status === "none") {
    offer("The coach weighs each of your moves, seeing only what you could see.", "Review this game");
  } else if (status === "failed") {
    offer("The review could not be finished.", "Try once more");
  } else {
    const doing = ahead
      ? `Waiting for ${counted(ahead, "other review")}…`
      : "The coach is going through your game…";
    fill(
      panel,
      el("p", {}, doing),
      el("progress", { max: 100, value: percent, "aria-label": "Progress of the review" }),
      el("p", { class: "hint" }, "You can leave this page: the review will be kept."),
    );
    setTimeout(() => follow("GET"), POLL_MS);
  }
}

/** @param {"GET" | "POST"} method */
async function follow(method) {
  isAsked = true;
  try {
    showProgress(await request(method, `/tables/${tableId}/review`));
  } catch (error) {
    offer(messageOf(error), "Try once more");
  }
}

/** Where there is no room for the rail, the panel visits a dialog. */
function open() {
  if (!isAsked) void follow("POST");
  if (inRail.offsetParent) return;
  openDialog("Review", [panel]).addEventListener("close", () => inRail.append(panel));
}

viewer.addEventListener(
  "position",
  () => {
    if (!viewer.game || !isSeated(viewer.game)) return;
    find(".rail").prepend(inRail);
    addTool("Review", LENS_ICON, open).classList.add("in-rail", "review-tool");
    if (new URLSearchParams(location.search).has("review")) open();
    else void follow("GET");
  },
  { once: true },
);
