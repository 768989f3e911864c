/** The address of a table or a score sheet, to copy, share or scan. */

import { el, fill } from "./dom.js";
import { t, tParts } from "./i18n.js";

/** @param {string} id @param {{page: "table" | "pad" | "tournaments", label: string, title: string, text?: string}} what */
export function shareLink(id, { page, label, title, text }) {
  const link = el("input", { id: "invitation", readonly: true, value: location.href });
  link.addEventListener("focus", () => link.select());
  const outcome = el("span", { class: "hint", role: "status" });
  const unreachable = el("p", { class: "notice small" });
  const copy = () => {
    link.select();
    // navigator.clipboard is missing on pages served over plain HTTP.
    const copied = document.execCommand("copy");
    fill(outcome, copied ? t("ui.share.copied") : t("ui.share.copy-by-hand"));
  };
  // share() rejects when the player dismisses its dialog.
  const share = () => navigator.share({ title, text, url: link.value }).catch(() => {});

  // The page's address may be localhost, so ask the room for one that a friend can reach.
  fetch(`/invite/${id}/address?page=${page}`)
    .then((reply) => reply.json())
    .then(({ url, this_machine_only }) => {
      if (url) link.setAttribute("value", url);
      if (!this_machine_only) return;
      // Not words: a command.
      const command = el("code", {}, 'make run ARGS="--host 0.0.0.0"');
      fill(unreachable, tParts("ui.share.this-computer-only", { command }));
    })
    .catch(() => {});

  const code = { src: `/invite/${id}/qr.svg?page=${page}`, alt: t("ui.share.qr-code") };
  return el(
    "div",
    { class: "invitation" },
    el("img", { ...code, width: 168, height: 168 }),
    el(
      "div",
      { class: "field" },
      el("label", { for: "invitation" }, label),
      link,
      el("button", { type: "button", class: "primary", onclick: copy }, t("ui.share.copy")),
      "share" in navigator && el("button", { type: "button", onclick: share }, t("ui.share.share")),
      outcome,
    ),
    unreachable,
  );
}
