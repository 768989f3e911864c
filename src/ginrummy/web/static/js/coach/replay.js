/** The review in the replay viewer: asking for it, waiting for it, and showing it. */

import { messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { openDialog } from "../table/dialog.js";
import { tableId, viewer } from "../table/replay/viewer.js";
import { isSeated } from "../table/seats.js";
import { addTool } from "../table/toolbar.js";
import { annotate, retry, show } from "./moment.js";
import { summary } from "./summary.js";

/** @import {Decision, Review} from "./types.js" */
/** @typedef {{status: string, percent: number, ahead: number, review: Review | null, outdated: boolean}} Progress */

const LENS_ICON = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.3 15.3L20 20";
const POLL_MS = 1000;
/** Behind other reviews the wait is long, and a whole club may be waiting at once. */
const QUEUED_POLL_MS = 5000;

const panel = el("div");
const inRail = el(
  "section",
  { class: "paper coach-rail", "aria-label": t("ui.review.title") },
  el("h2", {}, t("ui.review.title")),
  panel,
);
/** Whether the panel is waiting for the player to ask for a review. */
let isOffering = false;

/** @param {(decision: Decision) => unknown} go */
const onTheBoard = (go) => (/** @type {Decision} */ decision) => {
  panel.closest("dialog")?.close();
  go(decision);
};

/** @param {string} label @param {string} style @param {() => unknown} onclick */
const button = (label, style, onclick) => el("button", { type: "button", class: style, onclick }, label);

/** A POST replaces an outdated review, so it is sent only where there is none, or to review again. */
const requestReview = () => follow("POST");

/** @param {string} text @param {string} label @param {() => unknown} onclick */
function offer(text, label, onclick) {
  isOffering = true;
  fill(panel, el("p", {}, text), button(label, "primary", onclick));
}

/** @param {Progress} progress */
function showProgress({ status, percent, ahead, review, outdated }) {
  if (review) {
    const again = outdated && [
      el("p", { class: "hint" }, t("ui.review.outdated")),
      button(t("ui.review.again"), "quiet", requestReview),
    ];
    fill(panel, summary(review, { show: onTheBoard(show), retry: onTheBoard(retry) }), again);
    annotate(review.decisions);
  } else if (status === "none") {
    offer(t("ui.review.offer"), t("ui.review.start"), requestReview);
  } else if (status === "failed") {
    offer(t("ui.review.failed"), t("ui.review.retry"), requestReview);
  } else {
    const doing = ahead ? t("ui.review.queued", { count: ahead }) : t("ui.review.working");
    fill(
      panel,
      el("p", {}, doing),
      el("progress", { max: 100, value: percent, "aria-label": t("ui.review.progress") }),
      el("p", { class: "hint" }, t("ui.review.kept")),
    );
    setTimeout(() => follow("GET"), ahead ? QUEUED_POLL_MS : POLL_MS);
  }
}

/** @param {"GET" | "POST"} method @param {{startIfNone?: boolean}} [options] */
async function follow(method, { startIfNone = false } = {}) {
  isOffering = false;
  try {
    const progress = await request(method, `/tables/${tableId}/review`);
    if (startIfNone && progress.status === "none") await requestReview();
    else showProgress(progress);
  } catch (error) {
    offer(messageOf(error), t("ui.review.retry"), () => follow(method, { startIfNone: true }));
  }
}

/** Shows the panel in a dialog, on a screen too narrow for the rail. */
function showPanel() {
  if (inRail.offsetParent) return;
  openDialog(t("ui.review.title"), [panel]).addEventListener("close", () => inRail.append(panel));
}

viewer.addEventListener(
  "position",
  () => {
    if (!viewer.game || !isSeated(viewer.game)) return;
    find(".rail").prepend(inRail);
    const open = () => {
      if (isOffering) void follow("GET", { startIfNone: true });
      showPanel();
    };
    addTool(t("ui.review.title"), LENS_ICON, open).classList.add("in-rail", "review-tool");
    const isWanted = new URLSearchParams(location.search).has("review");
    void follow("GET", { startIfNone: isWanted });
    if (isWanted) showPanel();
  },
  { once: true },
);
