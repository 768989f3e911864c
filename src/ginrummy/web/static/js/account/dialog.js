/** The account page's dialogs, each of which confirms one request. */

import { request } from "../api.js";
import { find } from "../dom.js";
import { onSubmit } from "./forms.js";

/**
 * @param {string} id
 * @param {string} route
 * @param {(reply: any) => unknown} done
 */
export function dialogFor(id, route, done, method = "POST") {
  const dialog = find(`#${id}`, HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  find(`[data-opens=${id}]`).addEventListener("click", () => dialog.showModal());
  find("[data-closes]", HTMLElement, dialog).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => form.reset());
  onSubmit(form, async (values) => {
    const reply = await request(method, route, values);
    // Closed first, so that a dialog which follows gives the focus back to the page.
    dialog.close();
    await done(reply);
  });
}

export function goToTheFront() {
  location.replace("/");
}
