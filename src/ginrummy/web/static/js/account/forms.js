/** Forms that go to the API, and the buttons that show a password. */

import { ApiError, messageOf } from "../api.js";
import { fill, find } from "../dom.js";
import { t } from "../i18n.js";

/**
 * Sends one at a time. A refusal is shown in the form's alert, and marks the field that it is about.
 * @param {HTMLFormElement} form
 * @param {(values: Record<string, FormDataEntryValue>) => Promise<unknown>} send
 */
export function onSubmit(form, send) {
  const trouble = find("[role=alert]", HTMLElement, form);
  const clear = () => {
    fill(trouble);
    for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  };
  form.addEventListener("reset", clear);
  form.addEventListener("input", clear);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    clear();
    try {
      await send(Object.fromEntries(new FormData(form)));
    } catch (error) {
      fill(trouble, messageOf(error));
      const field = error instanceof ApiError && form.querySelector(`[data-refusals~="${error.code}"]`);
      if (field instanceof HTMLElement) {
        field.setAttribute("aria-invalid", "true");
        field.focus();
      }
      trouble.scrollIntoView({ block: "nearest" });
    } finally {
      form.removeAttribute("aria-busy");
    }
  });
}

for (const button of document.querySelectorAll("[data-reveal]")) {
  const input = find(`#${button.getAttribute("aria-controls")}`, HTMLInputElement);
  /** @param {boolean} shown */
  const show = (shown) => {
    input.type = shown ? "text" : "password";
    fill(button, shown ? t("ui.account.password.hide") : t("ui.account.password.show"));
  };
  button.addEventListener("click", () => show(input.type === "password"));
  input.form?.addEventListener("reset", () => show(false));
}
