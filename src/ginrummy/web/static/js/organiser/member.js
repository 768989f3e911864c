/** A member's page: the link that resets their password, and their wallet. */

import { onSubmit } from "../account/forms.js";
import { AmountField } from "../amount-field.js";
import { request } from "../api.js";
import { fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { formatMoney } from "../money.js";
import { reloadSaying } from "./page.js";

/** @param {HTMLFormElement} form */
function setUpReset(form) {
  const dialog = find("#reset-link", HTMLDialogElement);
  const address = find("input", HTMLInputElement, dialog);
  const outcome = find("[role=status]", HTMLElement, dialog);
  find("[data-copy]", HTMLElement, dialog).addEventListener("click", () => {
    address.select();
    // navigator.clipboard is missing on pages served over plain HTTP.
    fill(outcome, document.execCommand("copy") ? t("ui.organiser.copied") : t("ui.organiser.not-copied"));
  });
  onSubmit(form, async () => {
    // A new link would end the one that may just have been sent.
    if (!address.value) {
      const { link, qr, this_machine_only } = await request("POST", form.dataset.path ?? "");
      address.value = link;
      find("img", HTMLImageElement, dialog).src = qr;
      find("[data-this-machine]", HTMLElement, dialog).hidden = !this_machine_only;
    }
    dialog.showModal();
  });
}

/** @param {HTMLFormElement} form */
function setUpWallet(form) {
  const input = find("#amount", HTMLInputElement);
  const amount = new AmountField(input);
  // If a reply is lost, sending the form again moves no more money.
  const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
  onSubmit(form, async ({ sign, reason }) => {
    const pence = await amount.settled();
    if (pence === null) return input.focus();
    const body = { amount: Number(sign) * pence, reason, key };
    const { balance } = await request("POST", form.dataset.path ?? "", body);
    await reloadSaying(t("ui.organiser.wallet-changed", { balance: formatMoney(balance) }));
  });
}

const reset = document.querySelector("#reset");
if (reset instanceof HTMLFormElement) setUpReset(reset);
setUpWallet(find("#wallet form", HTMLFormElement));
