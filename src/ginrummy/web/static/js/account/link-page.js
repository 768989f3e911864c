/** The page that a one-time link opens. It says whose the link is, and uses it only when asked to. */

import { ApiError, currentPlayer, request } from "../api.js";
import { fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { emblem } from "../players/emblem.js";
import { plainName } from "../players/name.js";
import { onSubmit } from "./forms.js";
import { showRecoveryCode } from "./recovery-code.js";

const { route = "" } = find("#link-page").dataset;
const typed = find("#typed", HTMLFormElement);
const confirm = find("#confirm", HTMLFormElement);
const dead = find("#dead");
let secret = location.hash.slice(1);

/** @param {HTMLElement} part */
function show(part) {
  for (const each of [typed, confirm, dead]) each.hidden = each !== part;
}

/** @param {unknown} error */
const isDead = (error) => error instanceof ApiError && error.code === "dead-link";

async function introduce() {
  const owner = await request("POST", `${route}/check`, { secret });
  const becoming = find(".becoming");
  fill(becoming, emblem(owner), plainName(owner));
  confirm.querySelector("[autocomplete=username]")?.setAttribute("value", owner.name);
  if (owner.id === currentPlayer()?.id) confirm.querySelector("[data-left-behind]")?.remove();
  show(confirm);
  becoming.focus();
}

onSubmit(typed, async (values) => {
  // They may paste the whole link.
  secret = String(values.secret).replace(/.*#/, "");
  await introduce().catch((error) => {
    throw isDead(error) ? new ApiError(error.code, t("ui.account.link.mistyped"), error.status) : error;
  });
});

onSubmit(confirm, async (values) => {
  try {
    const reply = await request("POST", route, { ...values, secret });
    if (reply.recovery_code) await showRecoveryCode(reply.recovery_code);
    location.replace("/");
  } catch (error) {
    if (!isDead(error)) throw error;
    show(dead);
    dead.focus();
  }
});

// A second link opened in this tab differs only after the #, which loads nothing by itself.
window.addEventListener("hashchange", () => location.reload());

if (secret) {
  introduce().catch((error) => {
    // Where the room could not be asked, the form lets them try again.
    find("#secret", HTMLInputElement).value = secret;
    show(isDead(error) ? dead : typed);
  });
} else show(typed);
