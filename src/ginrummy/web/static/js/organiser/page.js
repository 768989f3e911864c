/** What the organiser's pages share: times, dialogs, and forms that make one change and show the result. */

import { onSubmit } from "../account/forms.js";
import { request } from "../api.js";
import { fill, find } from "../dom.js";
import { locale } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";

const DONE = "organiserDone";
const MINUTE_MS = 60_000;

/** @param {number} at */
function ago(at) {
  const minutes = Math.max(1, Math.floor((Date.now() - at) / MINUTE_MS));
  const format = new Intl.RelativeTimeFormat(locale);
  if (minutes < 120) return format.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? format.format(-hours, "hour") : format.format(-Math.floor(hours / 24), "day");
}

/** @type {Record<string, (at: number) => string>} */
const TIME_STYLES = {
  day: new Intl.DateTimeFormat(locale, { dateStyle: "medium" }).format,
  moment: new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }).format,
  ago,
};

/**
 * Loads the page again, to show `done` above it. It never settles, so the form cannot be sent again meanwhile.
 * @param {string} done
 * @returns {Promise<never>}
 */
export function reloadSaying(done) {
  setPref(DONE, done);
  history.scrollRestoration = "manual";
  location.reload();
  return new Promise(() => {});
}

/** A field marked `data-json` holds a number, a boolean or null. @param {HTMLFormElement} form */
function sendAsMarked(form) {
  const { method = "", route = "", done = "", then } = form.dataset;
  onSubmit(form, async (values) => {
    const body = Object.entries(values).map(([name, value]) => [
      name,
      form.querySelector(`[name=${name}][data-json]`) ? JSON.parse(String(value)) : value,
    ]);
    await request(method, route, Object.fromEntries(body));
    if (then) location.assign(then);
    else await reloadSaying(done);
  });
}

for (const time of document.querySelectorAll("time")) {
  const { at, style } = time.dataset;
  if (!style) continue;
  time.dateTime = new Date(Number(at)).toISOString();
  fill(time, TIME_STYLES[style](Number(at)));
}

for (const form of document.forms) if (form.dataset.method) sendAsMarked(form);

for (const button of document.querySelectorAll("[data-opens]")) {
  const dialog = find(`#${button.getAttribute("data-opens")}`, HTMLDialogElement);
  button.addEventListener("click", () => dialog.showModal());
  dialog.addEventListener("close", () => dialog.querySelector("form")?.reset());
}

for (const button of document.querySelectorAll("[data-closes]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

const done = getPref(DONE, "");
if (done) {
  setPref(DONE, null);
  fill(find("#done"), done);
  find("#done").focus();
}
