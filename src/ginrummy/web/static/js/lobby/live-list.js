/** A list that updates in place, so that rows do not jump or lose focus. */

/** @template Item */
export class LiveList {
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #list;
  #draw;

  /**
   * @param {HTMLElement} list
   * @param {(item: Item) => HTMLElement} draw
   */
  constructor(list, draw) {
    this.#list = list;
    this.#draw = draw;
  }

  /**
   * Unchanged rows keep their place and their focus. New ones go at the end.
   * @param {Item[]} items
   */
  show(items) {
    const wanted = new Map(items.map((item) => [JSON.stringify(item), item]));
    for (const [key, row] of this.#rows) {
      if (wanted.has(key)) continue;
      row.remove();
      this.#rows.delete(key);
    }
    for (const [key, item] of wanted) {
      if (!this.#rows.has(key)) this.#rows.set(key, this.#list.appendChild(this.#draw(item)));
    }
  }
}
