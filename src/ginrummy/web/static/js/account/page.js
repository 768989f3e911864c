/** The account page. */

import { becomePlayer, currentPlayer, request } from "../api.js";
import { shortDate } from "../chart.js";
import { fill, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { emblem } from "../players/emblem.js";
import { nameOf, plainName } from "../players/name.js";
import "./data.js";
import { dialogFor, goToTheFront } from "./dialog.js";
import { setUpEmblemChoice } from "./emblem-choice.js";
import { onSubmit } from "./forms.js";
import { removableList } from "./list.js";
import { setUpOtherDevice } from "./other-device.js";
import { showRecoveryCode } from "./recovery-code.js";

/** @import {Player} from "../api.js" */
/** @typedef {{ id: string, label: string, created_at: number }} Token */

/** @param {Player & { emblem: string }} player */
function showPlayer(player) {
  becomePlayer(player);
  fill(find("h1"), emblem(player), plainName(player));
  for (const owner of document.querySelectorAll("[autocomplete=username]"))
    owner.setAttribute("value", player.name);
}

function setUpGuest() {
  /** @param {Player & { emblem: string }} player */
  const named = (player) => {
    showPlayer(player);
    fill(find("#name-changed"), tParts("ui.account.guest.named", { name: plainName(player) }));
    const field = find("#new-name", HTMLInputElement);
    field.defaultValue = field.value;
  };
  dialogFor("guest-name", "/me/guest-name", named, "PUT");
}

function setUpMember() {
  const made = find("#made-token");
  const secret = find("input", HTMLInputElement, made);
  const showTokens = removableList(find("#tokens"), {
    empty: t("ui.account.tokens.none"),
    verb: t("ui.account.tokens.revoke"),
    label: (name) => t("ui.account.tokens.revoke-named", { name }),
    name: (/** @type {Token} */ token) => token.label,
    detail: (token) => t("ui.account.tokens.made-on", { date: shortDate(token.created_at) }),
    remove: async (token) => {
      const { tokens } = await request("DELETE", `/me/tokens/${token.id}`);
      made.hidden ||= made.dataset.id === token.id;
      return tokens;
    },
  });
  secret.addEventListener("focus", () => secret.select());
  dialogFor("token", "/me/tokens", async ({ id, token }) => {
    secret.value = token;
    made.dataset.id = id;
    made.hidden = false;
    secret.focus();
    showTokens((await request("GET", "/me/tokens")).tokens);
  });
  dialogFor("password", "/me/password", ({ recovery_code }) => {
    made.hidden = true;
    showTokens([]);
    fill(find("#password-changed"), t("ui.account.password.changed"));
    void showRecoveryCode(recovery_code);
  });
  dialogFor("renew", "/me/recovery-code", ({ recovery_code }) => void showRecoveryCode(recovery_code));
  dialogFor("rename", "/me/name", (player) => {
    showPlayer(player);
    fill(find("#name-changed"), t("ui.account.rename.done"));
  });
  if (document.querySelector("#bot-setting"))
    dialogFor("bot", "/me/bot", (player) => {
      showPlayer(player);
      find("#bot-setting").remove();
      find("#bot-declared").hidden = false;
      find("#bot-declared").focus();
    });
  dialogFor("everywhere", "/sign-out-everywhere", goToTheFront);
  onSubmit(find("#sign-out", HTMLFormElement), () => request("POST", "/sign-out").then(goToTheFront));
}

removableList(find("#blocks"), {
  empty: t("ui.account.blocks.none"),
  verb: t("ui.account.blocks.unblock"),
  label: (name) => t("ui.account.blocks.unblock-named", { name }),
  name: nameOf,
  remove: async (player) => (await request("DELETE", `/blocks/${player.id}`)).blocked,
});
setUpEmblemChoice(find("#emblem", HTMLFormElement), showPlayer);
setUpOtherDevice();
if (currentPlayer()?.guest) setUpGuest();
else setUpMember();
