/** Reloads a page that is older than the room, as soon as that loses nothing. */

import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";
import { builds, checkBuild } from "./build.js";

/** Time for a move to be answered, and for a reply to be acted on. */
const QUIET_MS = 1500;
const FIRST_WAIT_MS = 60_000;

const ownBuild = find("meta[name=build]", HTMLMetaElement).content;
/** @type {Set<HTMLInputElement | HTMLTextAreaElement>} */
const typedIn = new Set();
const loadedAt = Date.now();
let busyAt = 0;
let isOutdated = false;

function noteBusy() {
  busyAt = Date.now();
}

/** A dialog or a read-only field may hold something that is shown only once, such as a recovery code. */
function wouldLoseSomething() {
  const filled = [...typedIn, ...document.querySelectorAll("input")].filter(
    (field) =>
      (typedIn.has(field) || field.readOnly) && field.isConnected && field.value !== field.defaultValue,
  );
  return filled.length > 0 || document.querySelector("dialog[open]") !== null;
}

/**
 * Two workers of different builds could send a page back and forth for ever. So a page that was itself loaded
 * for the same difference waits, and twice as long each time.
 * @param {string} otherBuild
 */
function reloadWhenHarmless(otherBuild) {
  const between = [ownBuild, otherBuild].sort().join();
  const last = getPref("upgrade", { between: "", times: 0, at: 0 });
  const isRepeat = last.between === between && last.at <= loadedAt;
  const times = isRepeat ? last.times : 0;
  const notBefore = times && last.at + FIRST_WAIT_MS * 2 ** (times - 1);
  const reload = () => {
    clearInterval(timer);
    setPref("upgrade", { between, times: times + 1, at: Date.now() });
    location.reload();
  };
  const button = el("button", { type: "button", onclick: reload }, t("ui.upgrade.reload"));
  const notice = el(
    "div",
    { class: "notice upgrade-notice", role: "alert" },
    el("p", {}, t("ui.upgrade.ready")),
    button,
  );
  const timer = setInterval(() => {
    if (Date.now() < Math.max(notBefore, busyAt + QUIET_MS)) return;
    if (!wouldLoseSomething()) reload();
    else if (!notice.isConnected) document.body.append(notice);
  }, QUIET_MS / 3);
}

builds.addEventListener("seen", (event) => {
  if (isOutdated || !(event instanceof CustomEvent) || event.detail === ownBuild) return;
  isOutdated = true;
  noteBusy();
  reloadWhenHarmless(event.detail);
});

for (const type of ["pointerdown", "pointerup", "keydown"]) {
  document.addEventListener(type, noteBusy, { capture: true });
}
document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) typedIn.add(target);
});
document.addEventListener("visibilitychange", () => document.hidden || checkBuild());
