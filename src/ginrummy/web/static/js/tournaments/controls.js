/** The buttons and dialogs that change the tournament. */

import { onSubmit } from "../account/forms.js";
import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { whyNoSeat } from "../sit-down.js";

/** @import {Attributes, Child} from "../dom.js" */

let busy = false;

/** One at a time, so that a double tap cannot press whatever takes the button's place. @param {() => Promise<unknown>} act */
export async function attempt(act) {
  if (busy) return;
  busy = true;
  const problem = find("#problem");
  fill(problem);
  try {
    await act();
  } catch (error) {
    fill(problem, whyNoSeat(error));
    problem.scrollIntoView({ block: "center" });
  }
  busy = false;
  // A keyboard would otherwise be sent back to the top of the page.
  if (document.activeElement === document.body) find("#next").focus({ preventScroll: true });
}

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, label);

/** A button that asks the room for something. @param {string} label @param {() => Promise<unknown>} act */
export const action = (label, act, style = "") =>
  button(label, (/** @type {MouseEvent | void} */ click) => (click?.detail ?? 0) > 1 || attempt(act), {
    class: style,
  });

/**
 * A form in a dialog, which stays open with the room's words if it is refused.
 * @param {Child | Child[]} title
 * @param {Child[]} content
 * @param {{ label: string, style?: string, send: (values: Record<string, FormDataEntryValue>) => Promise<unknown> }} [submit]
 */
export function openForm(title, content, submit) {
  const leave = submit ? t("ui.tournament.dialog.leave") : t("ui.dialog.close");
  const form = el(
    "form",
    { autocomplete: "off" },
    el("h2", {}, title),
    content,
    el("div", { class: "notice error", role: "alert" }),
    el(
      "div",
      { class: "actions" },
      submit && el("button", { class: submit.style ?? "primary" }, submit.label),
      button(leave, () => dialog.close(), { autofocus: submit?.style === "danger" }),
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "tournament-dialog", "aria-label": form.firstChild?.textContent },
    form,
  );
  onSubmit(form, async (values) => {
    await submit?.send(values);
    dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks first, for something that is hard to take back.
 * @param {Child | Child[]} question @param {string} consequence @param {string} label @param {() => Promise<unknown>} send
 */
export const askFirst = (question, consequence, label, send) =>
  openForm(question, [el("p", {}, consequence)], { label, style: "danger", send });
