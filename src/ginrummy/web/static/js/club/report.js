/** Reporting a player to the club's organisers. */

import { onSubmit } from "../account/forms.js";
import { request } from "../api.js";
import { el, fill } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { plainName } from "../players/name.js";

const REASONS = ["chat", "conduct", "cheating", "name"];
const MAX_NOTE_LENGTH = 500;

/**
 * @param {{ id: string, name: string }} player
 * @param {string} [table] The table whose chat goes with the report.
 */
export function openReport(player, table) {
  /** @param {string} label @returns {HTMLButtonElement} */
  const closer = (label) => el("button", { type: "button", onclick: () => dialog.close() }, label);
  const reasons = REASONS.map((value) =>
    el(
      "label",
      { class: "check" },
      el("input", { type: "radio", name: "reason", value, required: true }),
      t(`ui.report.reason.${value}`),
    ),
  );
  const note = el("textarea", { name: "note", rows: 2, maxlength: MAX_NOTE_LENGTH, dir: "auto" });
  const form = el(
    "form",
    { method: "post" },
    el("fieldset", {}, el("legend", {}, t("ui.report.why")), reasons),
    el("label", { class: "field" }, t("ui.report.note"), note),
    el("p", { class: "small muted" }, table ? t("ui.report.with-chat") : t("ui.report.private")),
    el("p", { class: "notice error", role: "alert" }),
    el(
      "div",
      { class: "actions" },
      closer(t("ui.dialog.cancel")),
      el("button", { class: "primary" }, t("ui.report.send")),
    ),
  );
  const heading = el("h2", {}, tParts("ui.report.heading", { name: plainName(player) }));
  const dialog = el("dialog", { "aria-label": heading.textContent }, heading, form);
  onSubmit(form, async (values) => {
    await request("POST", "/reports", { ...values, player: player.id, table });
    const close = closer(t("ui.dialog.close"));
    fill(dialog, heading, el("p", { class: "notice success", role: "alert" }, t("ui.report.sent")), close);
    close.focus();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

for (const button of document.querySelectorAll("[data-report]")) {
  button.addEventListener("click", () => openReport(JSON.parse(button.getAttribute("data-report") ?? "")));
}
