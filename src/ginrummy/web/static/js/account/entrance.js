/** The pages for registering, signing in, and recovering an account. */

import { request } from "../api.js";
import { find } from "../dom.js";
import { onSubmit } from "./forms.js";
import { showRecoveryCode } from "./recovery-code.js";

const form = find("#entrance", HTMLFormElement);
const { route = "", next = "/" } = form.dataset;

onSubmit(form, async (values) => {
  const reply = await request("POST", route, values);
  // The code that was used must not be the one that they write down.
  form.querySelector("#code")?.parentElement?.remove();
  if (reply.recovery_code) await showRecoveryCode(reply.recovery_code);
  location.replace(next);
});
