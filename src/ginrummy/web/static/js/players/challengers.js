/** The choice of who may challenge the player, and of sound. */

import { currentPlayer, ensurePlayer, messageOf, request } from "../api.js";
import { fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";

const ROUTE = "/me/challenges-from";

const section = find("#challengers");
const choices = find("fieldset", HTMLFieldSetElement, section);
const news = find(".notice", HTMLElement, section);
let saved = "anyone";

/** @param {() => Promise<{ challenges_from: string }>} ask @param {string} words */
async function showAnswer(ask, words) {
  try {
    saved = (await ask()).challenges_from;
    fill(news, words);
  } catch (error) {
    fill(news, messageOf(error));
  }
  find(`[value=${saved}]`, HTMLInputElement, choices).checked = true;
  choices.disabled = false;
}

// Arrow keys pass through each choice on the way, and the last one must be the one that is stored.
let saving = showAnswer(
  async () => (currentPlayer() ? request("GET", ROUTE) : { challenges_from: saved }),
  "",
);
choices.addEventListener("change", () => {
  const challenges_from = find(":checked", HTMLInputElement, choices).value;
  const save = () => ensurePlayer().then(() => request("PUT", ROUTE, { challenges_from }));
  saving = saving.then(() => showAnswer(save, t("ui.friends.saved")));
});

const sound = find("[name=sound]", HTMLInputElement, section);
sound.checked = getPref("sound", true);
sound.addEventListener("change", () => setPref("sound", sound.checked));
