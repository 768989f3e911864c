/** Whether somebody is looking at this page, and clearing the device's notices that they have no more use for. */

import { request } from "../api.js";
import { pushState } from "./device.js";

/** A page that is left on a screen all day must not keep notices from its player's phone. */
const UNTOUCHED_MS = 5 * 60_000;

let touchedAt = Date.now();

export const isInSight = () => !document.hidden && Date.now() - touchedAt < UNTOUCHED_MS;

/** Those, and the one about a page in sight. @param {(notice: { page: string, waits: boolean, withdraws: boolean }) => boolean} isDone */
async function closeNotices(isDone) {
  if (pushState() !== "on") return;
  for (const notice of await (await navigator.serviceWorker.ready).getNotifications()) {
    const { page } = notice.data;
    if (!isDone(notice.data) && !(isInSight() && page === location.pathname)) continue;
    notice.close();
    request("POST", "/me/push/closed", { page }).catch(() => {});
  }
}

/** Hears when the page is hidden, shown, or touched after lying idle. @param {() => void} listener */
export function onSightChange(listener) {
  const changed = () => {
    listener();
    void closeNotices(({ withdraws }) => withdraws);
  };
  document.addEventListener("visibilitychange", () => {
    touchedAt = Date.now();
    changed();
  });
  for (const type of ["pointerdown", "keydown"]) {
    const touched = () => {
      const wasInSight = isInSight();
      touchedAt = Date.now();
      if (!wasInSight) changed();
    };
    document.addEventListener(type, touched, { capture: true });
  }
}

/** @type {string[] | null} */
let waitedBefore = null;

/** Brings the notices and the icon's count into line with the inbox. @param {string[]} pages One for each thing that waits. */
export function showOnDevice(pages) {
  const before = waitedBefore;
  waitedBefore = pages;
  if (pushState() !== "on" || before?.join() === pages.join()) return;
  navigator.setAppBadge?.(pages.length).catch(() => {});
  // A push may have overtaken the inbox, so later on only what has left it is closed.
  const hasGone = (/** @type {string} */ page) => !pages.includes(page) && (before?.includes(page) ?? true);
  void closeNotices(({ page, waits, withdraws }) => withdraws || (waits && hasGone(page)));
}
