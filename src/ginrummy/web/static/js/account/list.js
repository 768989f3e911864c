/** A section's list of things that can each be taken away: blocked players, or API tokens. */

import { messageOf } from "../api.js";
import { el, fill, find } from "../dom.js";

/**
 * @template Item
 * @param {HTMLElement} section Its `data-list` holds the first items.
 * @param {object} how
 * @param {string} how.empty
 * @param {string} how.verb
 * @param {(name: string) => string} how.label The button's name for a screen reader.
 * @param {(item: Item) => string} how.name
 * @param {(item: Item) => string} [how.detail]
 * @param {(item: Item) => Promise<Item[]>} how.remove Answers with the items that remain.
 * @returns {(items: Item[]) => void} Shows other items.
 */
export function removableList(section, { empty, verb, label, name, detail, remove }) {
  const trouble = find("[role=alert]", HTMLElement, section);

  /** @param {Item} item */
  async function takeAway(item) {
    fill(trouble);
    try {
      show(await remove(item));
      find("h2[tabindex], summary", HTMLElement, section).focus();
    } catch (error) {
      fill(trouble, messageOf(error));
    }
  }

  /** @param {Item[]} items */
  function show(items) {
    const rows = items.map((item) =>
      el(
        "li",
        { class: "setting" },
        el("p", {}, el("bdi", {}, name(item)), detail && el("span", { class: "hint" }, detail(item))),
        el("button", { "aria-label": label(name(item)), onclick: () => takeAway(item) }, verb),
      ),
    );
    fill(find("ul", HTMLElement, section), rows.length ? rows : el("li", { class: "muted" }, empty));
  }

  show(JSON.parse(section.dataset.list ?? "[]"));
  return show;
}
