/** Asks to send notifications, at a moment when it is clear what for. */

import { messageOf } from "../api.js";
import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";
import { pushState, turnOn } from "./device.js";

const NOT_NOW_MS = 30 * 24 * 3600 * 1000;

/**
 * An explanation and a button; or, where this page can have no push, why not.
 * @param {"challenge" | "invitation" | "turn" | "round" | "ladder"} reason
 * @returns {HTMLElement | null} Null if the player has answered already.
 */
export function pushOffer(reason) {
  const state = pushState();
  const memory = `pushNotNow.${state}`;
  if (state === "on" || state === "denied" || Date.now() - getPref(memory, 0) < NOT_NOW_MS) return null;
  const canAsk = state === "off";
  const words = el(
    "p",
    { role: "status" },
    canAsk ? t(`ui.push.ask.${reason}`) : t(`ui.push.state.${state}`),
  );
  const accept = el("button", { type: "button", onclick: ask }, t("ui.push.notify-me"));
  const putOff = el(
    "button",
    { type: "button", class: "quiet", onclick: dismiss },
    canAsk ? t("ui.push.not-now") : t("ui.push.understood"),
  );
  const offer = el(
    "div",
    { class: "notice push-offer" },
    words,
    el("div", { class: "actions" }, canAsk && accept, putOff),
  );

  function dismiss() {
    if (pushState() === state) setPref(memory, Date.now());
    offer.remove();
  }

  async function ask() {
    accept.disabled = true;
    try {
      await turnOn();
      if (pushState() === "off") return;
      fill(words, t(`ui.push.state.${pushState()}`));
      fill(putOff, t("ui.push.understood"));
      accept.remove();
      putOff.focus();
    } catch (error) {
      fill(words, messageOf(error));
    } finally {
      accept.disabled = false;
    }
  }

  return offer;
}
