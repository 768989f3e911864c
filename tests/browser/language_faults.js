// What is wrong with a page in the pseudo-language, in which no word has a plain letter.
() => {
  const SAME_EVERYWHERE = [
    /Gin Rummy/g,
    // Cards and currencies.
    /\b[0-9AJQK]+[CDHS]\b|\b[A-Z]{3}\b/g,
    /https?:\S+/g,
  ];
  const ATTRIBUTES = ["alt", "aria-label", "aria-description", "aria-valuetext", "placeholder", "title"];
  // Commands and hashes, and each language's name for itself.
  const NOT_TRANSLATED = "script, style, noscript, code, pre, kbd, [lang]:not(html), [translate=no]";
  // A sheet of three games has six narrow columns, and shortens any name above them.
  const MAY_BE_UNSEEN = ".visually-hidden, .skip-link, option, .side-by-side .players bdi";
  const faults = [];
  const describe = (element) => `<${element.localName} class="${element.getAttribute("class") ?? ""}">`;

  function noteEnglish(text, element) {
    const rest = SAME_EVERYWHERE.reduce((left, same) => left.replace(same, ""), text);
    if (/[A-Za-z]{2}/.test(rest)) faults.push(`English in ${describe(element)}: ${text.trim()}`);
  }

  /** The element and those round it, less any that it is positioned out of. */
  function boxesAround(element) {
    if (element === null || element === document.body) return [];
    const isPositioned = ["absolute", "fixed"].includes(getComputedStyle(element).position);
    return [element, ...boxesAround(isPositioned ? element.offsetParent : element.parentElement)];
  }

  const isForTheEar = (box) => getComputedStyle(box).clipPath !== "none" || box.offsetWidth === 1;

  /** Text may leave a box only to be scrolled to, and must stay on the screen. */
  function noteFit(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    const words = range.getBoundingClientRect();
    const boxes = boxesAround(text.parentElement);
    if (words.width === 0 || text.parentElement.closest(MAY_BE_UNSEEN) || boxes.some(isForTheEar)) return;
    for (const box of boxes) {
      const [style, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
      if (style.overflowX === "auto" && box.localName !== "dialog") return;
      const holds = style.overflowX !== "visible" || box.matches("button, .button, td, th");
      const isTooWide = holds && (words.left < edges.left - 1 || words.right > edges.right + 1);
      const isTooTall = style.overflowY === "hidden" && words.bottom > edges.bottom + 4;
      if (isTooWide || isTooTall) return faults.push(`cut off by ${describe(box)}: ${text.data.trim()}`);
    }
    if (words.left < -1 || words.right > screen.width + 1) faults.push(`off the screen: ${text.data.trim()}`);
  }

  /** A number that follows a right-to-left name on its line must be to the right of it. */
  function noteOrder(text) {
    let block = text.parentElement;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    if (getComputedStyle(block).direction === "rtl" || /flex|grid/.test(getComputedStyle(block).display))
      return;
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    let name = null;
    while (walker.nextNode()) {
      for (const found of walker.currentNode.data.matchAll(/(\p{Script=Hebrew}+)|\d+/gu)) {
        const range = document.createRange();
        range.setStart(walker.currentNode, found.index);
        range.setEnd(walker.currentNode, found.index + found[0].length);
        const box = range.getBoundingClientRect();
        if (found[1]) name = box;
        else if (name && box.width && Math.abs(box.top - name.top) < 4 && box.left < name.left) {
          faults.push(`reordered in ${describe(block)}: ${block.textContent.trim()}`);
        }
      }
    }
  }

  for (const details of document.querySelectorAll("details")) details.open = true;
  for (const element of document.querySelectorAll("*")) {
    if (element.closest(NOT_TRANSLATED)) continue;
    for (const name of ATTRIBUTES) noteEnglish(element.getAttribute(name) ?? "", element);
    for (const text of element.childNodes) {
      if (text.nodeType !== Node.TEXT_NODE || !text.data.trim()) continue;
      noteEnglish(text.data, element);
      if (!document.body.contains(element)) continue;
      noteFit(text);
      if (/\p{Script=Hebrew}/u.test(text.data)) noteOrder(text);
    }
  }
  if (document.documentElement.scrollWidth > screen.width)
    faults.push(`wider than the screen: ${location.pathname}`);
  return faults;
};
