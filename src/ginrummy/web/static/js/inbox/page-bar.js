/**
 * The inbox on an ordinary page: a bar along the foot of the screen, so that nothing moves under a finger.
 * The front page leads with it instead, if anything was waiting when the page was opened.
 */

import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { LiveList } from "../lobby/live-list.js";
import { getPref, setPref } from "../prefs.js";
import "./alerts.js";
import { NEWS_MS, onEnding, onInbox } from "./inbox.js";
import { noticeRow, pressing } from "./notices.js";

/** @import {Notice} from "./notices.js" */

/** A phone has room for one. */
const MAX_IN_THE_BAR = matchMedia("(height >= 48rem) and (width >= 40rem)").matches ? 2 : 1;

const panel = document.getElementById("waiting");
const rows = el("ul", { class: "inbox-list" });
const list = new LiveList(rows, noticeRow);
const news = el("p", { class: "inbox-news" });
const more = el("a", { href: "/" });
const later = el("button", { type: "button", class: "quiet", onclick: putOff }, t("ui.inbox.later"));
const foot = el("p", { class: "inbox-foot", hidden: true }, more, later);
const count = el("span", { class: "waiting-count", hidden: true });
const bar = { class: "inbox-bar paper", "aria-label": t("ui.inbox.heading"), "aria-live": "polite" };
document.body.append(el("aside", bar, news, rows, foot));
find(".play-link").append(count);

/** @type {Notice[]} */
let waiting = [];
let newsTimer = 0;

/** Until something new comes, these are left to the count in the header and to the front page. */
function putOff() {
  setPref(
    "inboxLater",
    waiting.map(({ key }) => key),
  );
  drawBar();
}

function drawBar() {
  const putOffKeys = getPref("inboxLater", /** @type {string[]} */ ([]));
  const stillWaiting = putOffKeys.filter((key) => waiting.some((notice) => notice.key === key));
  if (stillWaiting.length < putOffKeys.length) setPref("inboxLater", stillWaiting);
  const shown = waiting.filter(({ key, kind }) => kind === "table" || !stillWaiting.includes(key));
  list.show(shown.slice(0, MAX_IN_THE_BAR));
  const others = waiting.length - Math.min(shown.length, MAX_IN_THE_BAR);
  foot.hidden = shown.length === 0;
  more.hidden = others === 0;
  fill(more, t("ui.inbox.more", { count: others }));
  later.hidden = shown.every(({ kind }) => kind === "table");
}

/** @param {number} pressingCount */
function drawCount(pressingCount) {
  count.hidden = pressingCount === 0;
  fill(
    count,
    el("span", { "aria-hidden": true }, pressingCount),
    el("span", { class: "visually-hidden" }, t("ui.inbox.count", { count: pressingCount })),
  );
}

/** @type {boolean | undefined} */
let leads;

onInbox((notices) => {
  waiting = notices;
  drawCount(pressing(notices).length);
  leads ??= panel !== null && notices.length > 0;
  if (!panel || !leads) return drawBar();
  if (!panel.contains(rows)) panel.append(el("div", { "aria-live": "polite" }, rows));
  panel.hidden = notices.length === 0;
  list.show(notices);
});

onEnding((words) => {
  fill(news, words);
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => fill(news), NEWS_MS);
});
