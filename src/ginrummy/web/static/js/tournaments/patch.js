/** Redraws a live page without losing the focus, a scroll position or a half-typed score. */

/** @import {Child} from "../dom.js" */

/**
 * As `fill`, but it keeps each element that has the same tag and attributes as before. A kept element keeps its
 * old listeners, so whatever a listener depends on must be in a `data-key` on it or above it.
 * @param {Node} parent
 * @param {...(Child | Child[])} children
 */
export function patch(parent, ...children) {
  const wanted = children
    .flat()
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
  const spare = Array.from(parent.childNodes, (node) => ({ node, look: lookOf(node) }));
  const nodes = wanted.map((fresh) => {
    const look = lookOf(fresh);
    const index = spare.findIndex((old) => old.look === look);
    if (index < 0) return fresh;
    const [{ node }] = spare.splice(index, 1);
    if (!node.isEqualNode(fresh)) patch(node, [...fresh.childNodes]);
    return node;
  });
  for (const { node } of spare) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** A button's words are part of its look, since they say what its listener does. @param {Node} node */
function lookOf(node) {
  if (!(node instanceof Element)) return `#${node.textContent}`;
  return /** @type {Element} */ (node.cloneNode(node instanceof HTMLButtonElement)).outerHTML;
}
