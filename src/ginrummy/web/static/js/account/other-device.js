/** The account page's QR code, which carries this sign-in to another device. */

import { request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { onSubmit } from "./forms.js";

const MINUTE_MS = 60_000;

export function setUpOtherDevice() {
  const dialog = find("#device-code", HTMLDialogElement);
  const place = find("[aria-live]", HTMLElement, dialog);
  let expiry = 0;
  dialog.addEventListener("close", () => {
    clearTimeout(expiry);
    fill(place);
  });
  onSubmit(find("#other-device", HTMLFormElement), async () => {
    const { link, qr, expires_in_ms, this_machine_only } = await request("POST", "/me/device-link");
    const [page, secret] = link.split("#");
    fill(
      place,
      this_machine_only && el("p", { class: "notice" }, t("ui.account.device.unreachable")),
      el("p", {}, t("ui.account.device.scan")),
      el("p", { class: "hint" }, t("ui.account.device.warning", { count: expires_in_ms / MINUTE_MS })),
      el("img", { class: "qr", src: qr, alt: t("ui.account.device.qr") }),
      el("p", {}, tParts("ui.account.device.type", { address: el("b", { class: "address" }, page) })),
      el("p", { class: "code" }, secret),
    );
    expiry = window.setTimeout(() => fill(place, el("p", {}, t("ui.account.device.expired"))), expires_in_ms);
    dialog.showModal();
  });
}
