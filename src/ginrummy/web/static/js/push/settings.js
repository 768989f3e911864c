/** Notifications on the account page: this device's switch, the kinds, and installing. */

import { messageOf, request } from "../api.js";
import { fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { pushState, turnOff, turnOn } from "./device.js";

const section = find("#notifications");
const toggle = find("#push-device button", HTMLButtonElement);
const kinds = find("fieldset", HTMLFieldSetElement, section);
const boxes = [...kinds.querySelectorAll("input")];
const news = find(".notice", HTMLElement, section);

function showDevice() {
  const state = pushState();
  fill(find("#push-device p"), t(`ui.push.state.${state}`));
  fill(toggle, state === "on" ? t("ui.push.turn-off") : t("ui.push.turn-on"));
  toggle.hidden = state !== "on" && state !== "off";
}

toggle.addEventListener("click", async () => {
  toggle.disabled = true;
  fill(news);
  await (pushState() === "on" ? turnOff() : turnOn()).catch((error) => fill(news, messageOf(error)));
  toggle.disabled = false;
  showDevice();
});
// The player may come back from the browser's own settings.
window.addEventListener("focus", showDevice);
showDevice();

/** @type {string[]} */
let savedOff = [];

function showKinds() {
  for (const box of boxes) box.checked = !savedOff.includes(box.value);
  kinds.disabled = false;
}

/** @param {Promise<{ off: string[] }>} reply @param {string} words */
async function keep(reply, words) {
  try {
    savedOff = (await reply).off;
    fill(news, words);
  } catch (error) {
    fill(news, messageOf(error));
    showKinds();
  }
}

// In order, so that the last tick is the one that is stored.
let saving = keep(request("GET", "/me/push"), "").then(showKinds);
kinds.addEventListener("change", () => {
  const off = boxes.filter((box) => !box.checked).map((box) => box.value);
  saving = saving.then(() => keep(request("PUT", "/me/push/kinds", { off }), t("ui.push.saved")));
});

// Only Chromium offers this. Other browsers install from their own menus.
window.addEventListener("beforeinstallprompt", (event) => {
  const row = find("#install");
  row.hidden = false;
  find("button", HTMLElement, row).onclick = () => {
    row.hidden = true;
    Reflect.get(event, "prompt").call(event);
  };
});
