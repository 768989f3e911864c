/** What else can be done with a sheet: share it, print it, change its heading, or delete it. */

import { onSubmit } from "../account/forms.js";
import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { shareLink } from "../share-link.js";
import { openDialog } from "../table/dialog.js";
import { StakeChoice } from "./stake-choice.js";

/** @import {LivePad} from "./live-pad.js" */

/** @param {LivePad} live */
function share({ pad }) {
  const lead = el("p", {}, t("ui.pad.share.lead"));
  const link = shareLink(pad.id, {
    page: "pad",
    label: t("ui.pad.share.label"),
    title: t("ui.pad.share.subject"),
  });
  openDialog(t("ui.pad.share.title"), [lead, link]);
}

/** @param {LivePad} live */
function headingForm(live) {
  const dialog = find("#heading", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const names = [0, 1].map((seat) => find(`[name=name_${seat}]`, HTMLInputElement, form));
  const dealer = find("[name=first_dealer]", HTMLSelectElement, form);
  const stake = new StakeChoice(form);
  const nameDealers = () => {
    for (const [seat, input] of names.entries()) dealer.options[seat].text = input.value;
  };
  form.addEventListener("input", nameDealers);
  find("[data-cancel]", HTMLElement, form).addEventListener("click", () => dialog.close());
  onSubmit(form, async () => {
    await live.amend({
      names: names.map(({ value }) => value),
      stake: stake.value,
      first_dealer: Number(dealer.value),
    });
    dialog.close();
  });
  return () => {
    form.reset();
    for (const [seat, input] of names.entries()) input.value = live.pad.names[seat];
    nameDealers();
    dealer.value = String(live.pad.first_dealer);
    stake.set(live.pad.stake);
    dialog.showModal();
  };
}

/** @param {LivePad} live @param {(work: () => Promise<unknown>) => void} attempt */
export function connectTools(live, attempt) {
  const confirmDelete = () =>
    openDialog(
      t("ui.pad.delete.title"),
      [el("p", {}, t("ui.pad.delete.warning"))],
      [
        { label: t("ui.pad.delete.cancel") },
        { label: t("ui.pad.delete.confirm"), style: "danger", run: () => attempt(() => live.delete()) },
      ],
    );
  const tools = {
    share: () => share(live),
    print: () => print(),
    edit: headingForm(live),
    delete: confirmDelete,
  };
  for (const [name, use] of Object.entries(tools)) {
    document.querySelector(`[data-tool=${name}]`)?.addEventListener("click", use);
  }
}
