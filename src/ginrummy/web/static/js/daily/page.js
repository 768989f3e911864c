/** The page of a day's deals: playing them, when the next come, and sharing a result. */

import { el, fill, find } from "../dom.js";
import { locale, t } from "../i18n.js";
import { sitDown } from "../sit-down.js";
import { checkSeal } from "./seal.js";

const play = document.querySelector("#play");
if (play instanceof HTMLButtonElement) {
  play.addEventListener("click", () => sitDown("/daily", {}, find("#problem")));
  play.disabled = false;
}

const newDeals = document.getElementById("new-deals");
const endsAt = Number(newDeals?.dataset.at ?? Infinity);
if (newDeals) {
  const when = new Intl.DateTimeFormat(locale, { weekday: "long", hour: "numeric", minute: "2-digit" });
  fill(newDeals, t("ui.daily.new-deals", { time: when.format(endsAt) }));
}

// Back from the table, or back to a tab that has lain open overnight, the page is out of date.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && Date.now() >= endsAt) location.reload();
});

/** @param {HTMLElement} lines */
function offerSharing(lines) {
  const outcome = find("#share-outcome");
  const copy = () => {
    getSelection()?.selectAllChildren(lines);
    // navigator.clipboard is missing on pages served over plain HTTP.
    const copied = document.execCommand("copy");
    if (copied) getSelection()?.removeAllRanges();
    fill(outcome, t(copied ? "ui.daily.copied" : "ui.daily.copy-by-hand"));
  };
  // Or a mail program would paste the page's colours too.
  lines.addEventListener("copy", (event) => {
    event.clipboardData?.setData("text/plain", lines.textContent ?? "");
    event.preventDefault();
  });
  outcome.before(el("button", { type: "button", class: "primary", onclick: copy }, t("ui.daily.copy")));
  if (!("share" in navigator)) return;
  // share() rejects when the player dismisses its dialog.
  const share = () => navigator.share({ text: lines.textContent ?? "" }).catch(() => {});
  outcome.before(el("button", { type: "button", onclick: share }, t("ui.share.share")));
}

const lines = document.getElementById("share-lines");
if (lines) offerSharing(lines);

void checkSeal(find("#seal").dataset, find("#day-check"));
