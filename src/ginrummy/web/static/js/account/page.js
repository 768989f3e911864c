/** The account page. */

import { becomePlayer, currentPlayer, download, request } from "../api.js";
import { shortDate } from "../chart.js";
import { el, fill, find } from "../dom.js";
import { emblem } from "../players/emblem.js";
import { setUpEmblemChoice } from "./emblem-choice.js";
import { onSubmit } from "./forms.js";
import { removableList } from "./list.js";

/** @import {Player} from "../api.js" */
/** @typedef {{ id: string, label: string, created_at: number }} Token */

/**
 * @param {string} id
 * @param {string} route
 * @param {(reply: any) => unknown} done
 */
function dialogFor(id, route, done) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  find(`[data-opens=${id}]`).addEventListener("click", () => dialog.showModal());
  find("[data-closes]", HTMLElement, dialog).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => form.reset());
  onSubmit(form, async (values) => {
    const reply = await request("POST", route, values);
    await done(reply);
    dialog.close();
  });
}

/** @param {Player & { emblem: string }} player */
function showPlayer(player) {
  becomePlayer(player);
  fill(find("h1"), emblem(player), el("bdi", {}, player.name));
  for (const owner of document.querySelectorAll("[autocomplete=username]"))
    owner.setAttribute("value", player.name);
}

function goToTheFront() {
  location.replace("/");
}

function setUpMember() {
  const made = find("#made-token");
  const secret = find("input", HTMLInputElement, made);
  const showTokens = removableList(find("#tokens"), {
    empty: "You have no tokens.",
    verb: "Revoke",
    name: (/** @type {Token} */ token) => token.label,
    detail: (token) => `Made on ${shortDate(token.created_at)}`,
    remove: async (token) => {
      const { tokens } = await request("DELETE", `/me/tokens/${token.id}`);
      made.hidden ||= made.dataset.id === token.id;
      return tokens;
    },
  });
  secret.addEventListener("focus", () => secret.select());
  find("#token").addEventListener("close", () => secret.focus());
  dialogFor("token", "/me/tokens", async ({ id, token }) => {
    secret.value = token;
    made.dataset.id = id;
    made.hidden = false;
    showTokens((await request("GET", "/me/tokens")).tokens);
  });
  dialogFor("password", "/me/password", () => {
    made.hidden = true;
    showTokens([]);
    fill(find("#password-changed"), "Your password is changed, and your other devices are signed out.");
  });
  dialogFor("rename", "/me/name", (player) => {
    showPlayer(player);
    fill(find("#name-changed"), "Your name is changed. Sign in with the new one from now on.");
  });
  dialogFor("everywhere", "/sign-out-everywhere", goToTheFront);
  onSubmit(find("#sign-out", HTMLFormElement), () => request("POST", "/sign-out").then(goToTheFront));
}

removableList(find("#blocks"), {
  empty: "You have blocked nobody.",
  verb: "Unblock",
  name: (/** @type {Player} */ player) => player.name,
  remove: async (player) => (await request("DELETE", `/blocks/${player.id}`)).blocked,
});
setUpEmblemChoice(find("#emblem", HTMLFormElement), showPlayer);
onSubmit(find("#export", HTMLFormElement), () => download("/me/export", "gin-rummy-data.json"));
dialogFor("delete", "/me/delete", goToTheFront);
if (!currentPlayer()?.guest) setUpMember();
