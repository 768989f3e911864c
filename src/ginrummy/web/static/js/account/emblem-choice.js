/** The account page's choice of picture and colour, which is saved as it is made. */

import { messageOf, request } from "../api.js";
import { fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { emblem } from "../players/emblem.js";

/**
 * @param {HTMLFormElement} form
 * @param {(player: any) => void} saved
 */
export function setUpEmblemChoice(form, saved) {
  const trouble = find("[role=alert]", HTMLElement, form);
  const status = find("[role=status]", HTMLElement, form);
  const inputs = [...form.querySelectorAll("input")];
  const chosen = () => Object.fromEntries(new FormData(form));

  /** Each option shows what choosing it would give. */
  function preview() {
    for (const input of inputs) {
      const { picture, colour } = Object.assign(chosen(), { [input.name]: input.value });
      input.parentElement?.querySelector(".emblem")?.replaceWith(emblem({ emblem: `${picture}-${colour}` }));
    }
  }

  async function save() {
    const choice = chosen();
    try {
      saved(await request("PUT", "/me/emblem", choice));
      for (const input of inputs) input.defaultChecked = choice[input.name] === input.value;
      fill(status, t("ui.account.emblem.saved"));
    } catch (error) {
      // Back to what was last saved.
      form.reset();
      preview();
      fill(trouble, messageOf(error));
      trouble.scrollIntoView({ block: "nearest" });
    }
  }

  // One request at a time, so that the last choice is the one that stays.
  let saving = Promise.resolve();
  form.addEventListener("change", () => {
    fill(trouble);
    fill(status);
    preview();
    saving = saving.then(save);
  });
}
