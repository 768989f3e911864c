/** The organiser's notice to everyone, at the top of every page until it is dismissed. A table shows it once. */

import { request } from "../api.js";
import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";
import { club } from "./settings.js";

/** @import {Notice} from "./settings.js" */

// The room answers from memory.
const ASK_EVERY_MS = 60_000;
const DISMISSED = "dismissedNotice";
const SEEN = "seenNotice";
// A slow reader's time, and some more to look up from the cards.
const GLANCE_MS = 6000;
const MS_PER_LETTER = 80;

const bar = el("div", { class: "club-notice", "aria-live": "polite" });
// There it has to cover something.
const atTable = document.querySelector(".room > main") !== null;
let shownAt = 0;
let timer = 0;

/** @param {Notice | null} notice */
function show(notice) {
  const postedAt = notice && notice.posted_at !== getPref(DISMISSED, 0) ? notice.posted_at : 0;
  if (postedAt === shownAt) return;
  shownAt = postedAt;
  clearTimeout(timer);
  if (!notice || !postedAt || (atTable && postedAt === getPref(SEEN, 0))) return fill(bar);
  if (!document.hidden) setPref(SEEN, postedAt);
  if (atTable) timer = window.setTimeout(() => fill(bar), GLANCE_MS + MS_PER_LETTER * notice.text.length);
  const dismiss = () => {
    setPref(DISMISSED, postedAt);
    show(null);
  };
  fill(
    bar,
    el(
      "aside",
      { class: "notice", "aria-label": t("ui.club.notice") },
      el("p", { dir: "auto" }, notice.text),
      el("button", { type: "button", onclick: dismiss }, t("ui.club.dismiss")),
    ),
  );
}

/** If the room does not answer, what is shown stands. */
function ask() {
  if (document.hidden) return;
  request("GET", "/club").then(
    ({ notice }) => show(notice),
    () => {},
  );
}

document.querySelector("main")?.before(bar);
show(club.notice);
setInterval(ask, ASK_EVERY_MS);
