/** The page of the link that makes a room's first organiser. */

import { onSubmit } from "../account/forms.js";
import { showRecoveryCode } from "../account/recovery-code.js";
import { messageOf, request } from "../api.js";
import { fill, find } from "../dom.js";

const secret = location.hash.slice(1);
const forms = [...find("#first").querySelectorAll("form")];
let signedIn = false;

for (const form of forms) {
  onSubmit(form, async (values) => {
    const { route } = form.dataset;
    const reply = route && !signedIn ? await request("POST", route, values) : {};
    // If the rest fails, pressing again must not register them again.
    signedIn = true;
    // The role comes first, since they may leave the page while they put the code somewhere safe.
    try {
      await request("POST", "/first-organiser", { secret });
    } finally {
      if (reply.recovery_code) await showRecoveryCode(reply.recovery_code);
    }
    location.replace("/organiser");
  });
  form.querySelector("[data-other-form]")?.addEventListener("click", () => {
    for (const each of forms) each.hidden = each === form;
    find("form:not([hidden]) input").focus();
  });
}

// A second link opened in this tab differs only after the #, which loads nothing by itself.
window.addEventListener("hashchange", () => location.reload());

request("POST", "/first-organiser/check", { secret }).then(
  () => {
    forms[0].hidden = false;
  },
  (error) => {
    find("#dead").hidden = false;
    fill(find("#dead .notice"), messageOf(error));
  },
);
