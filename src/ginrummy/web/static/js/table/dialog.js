/** Modal dialogs that are made when needed and gone once closed. */

import { el } from "../dom.js";
import { t } from "../i18n.js";

/** @import {Child} from "../dom.js" */
/** @typedef {{label: string, style?: string, run?: () => void}} Choice */

/**
 * Every choice closes the dialog, and so do Escape and a tap outside it.
 * @param {string} title @param {Child[]} content @param {Choice[]} [choices]
 */
export function openDialog(title, content, choices = [{ label: t("ui.dialog.close") }]) {
  const buttons = choices.map(({ label, style, run }) => {
    const onclick = () => {
      dialog.close();
      run?.();
    };
    return el("button", { type: "button", class: style, onclick }, label);
  });
  const dialog = el(
    "dialog",
    { class: "sheet", "aria-label": title },
    el("h2", {}, title),
    el(
      "div",
      { class: "sheet-body", tabindex: 0, role: "group", "aria-label": t("ui.dialog.details") },
      content,
    ),
    el("div", { class: "actions" }, buttons),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Closing before the click would let that click through to the card or button underneath.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (pressedOutside && target === dialog) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  (buttons.find((button) => button.matches(".primary")) ?? buttons[0]).focus();
  return dialog;
}
