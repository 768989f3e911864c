/** Where the cards of a hand go in the box that it has: in one row or two, whichever makes them bigger. */

/**
 * @typedef {object} Box
 * @property {number} width
 * @property {number} height
 * @property {number} minStep How much of a covered card should show, as a share of its width.
 * @property {number} captionPx Room under each row.
 * @property {number} liftPx Room above the hand, for a selected card.
 * @property {number} [tuck] How much of the upper row's height the lower may cover, in card widths.
 *   The upper row's captions then go above it.
 * @property {number} mostCardWidth
 *
 * @typedef {number[]} Row The group that each card belongs to.
 */

const CARD_RATIO = 7 / 5;
const GROUP_GAP = 0.1;
const MAX_STEP = 0.78;
/** With many groups, cards first overlap more, by this factor, and only then shrink. */
const SQUEEZE = 0.85;
/** The penalty for splitting a group across rows, as a factor of card size. */
const BROKEN_GROUP = 0.92;
/** A tucked hand is read and not played, so its melds matter more than its size. Its deadwood comes last. */
const BROKEN_SHOWN_MELD = 0.7;
/** Card size is worked out from these sample rows, so that it stays the same from move to move. */
const TYPICAL_ROWS = [
  [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2],
  [0, 0, 0, 1, 1, 1],
];

/** A row's width without its overlapped cards, in card widths, and the number of those cards. @param {Row} row */
function measure(row) {
  const groups = new Set(row).size;
  return { fixed: groups + (groups - 1) * GROUP_GAP, covered: row.length - groups };
}

/** In card widths. @param {Row} row @param {number} step */
function length(row, step) {
  const { fixed, covered } = measure(row);
  return fixed + covered * step;
}

/** @param {Row[]} rows @param {Box} box */
function cardWidth(rows, { width, height, minStep, captionPx, liftPx, tuck = 0, mostCardWidth }) {
  const lengths = [
    length(TYPICAL_ROWS[rows.length - 1], minStep),
    ...rows.map((row) => length(row, minStep * SQUEEZE)),
  ];
  const tallest =
    (height - liftPx - rows.length * captionPx) / (rows.length * CARD_RATIO - (rows.length - 1) * tuck);
  return Math.floor(Math.max(0, Math.min(mostCardWidth, tallest, width / Math.max(...lengths))));
}

/** How much of each covered card shows, in card widths. @param {Row[]} rows @param {number} width @param {Box} box */
function stepFor(rows, width, box) {
  const roomiest = rows
    .map(measure)
    .map(({ fixed, covered }) => (covered ? (box.width / width - fixed) / covered : 1));
  return Math.min(MAX_STEP, box.minStep * 1.5, ...roomiest);
}

/** The rows that give the biggest, least crowded cards. Among near equals: whole groups, then even rows. @param {Row} cards @param {Box} box */
function bestRows(cards, box) {
  /** @param {number} at */
  const merit = (at) => {
    const breaksGroup = cards[at] === cards[at - 1];
    const penalty = box.tuck && cards[at] !== cards.at(-1) ? BROKEN_SHOWN_MELD : BROKEN_GROUP;
    const unevenness = Math.abs(at - cards.length / 2 + 0.1) / 100;
    const rows = [cards.slice(0, at), cards.slice(at)];
    const width = cardWidth(rows, box);
    const room = Math.min(1, stepFor(rows, width, box) / box.minStep);
    return width * Math.sqrt(room) * (breaksGroup ? penalty : 1) - unevenness;
  };
  const [at] = [...cards.keys()]
    .filter((index) => index > 1 && index < cards.length - 1)
    .sort((a, b) => merit(b) - merit(a));
  return at && merit(at) > cardWidth([cards], box) ? [cards.slice(0, at), cards.slice(at)] : [cards];
}

/** @param {number[]} sizes The number of cards in each group. @param {Box} box */
export function arrange(sizes, box) {
  const cards = sizes.flatMap((size, group) => Array.from({ length: size }, () => group));
  const rows = bestRows(cards, box);
  const width = cardWidth(rows, box);
  const step = stepFor(rows, width, box);
  const rowHeight = width * CARD_RATIO + box.captionPx;
  const isTucked = rows.length > 1 && Boolean(box.tuck);
  const spare = box.height - box.liftPx - rows.length * rowHeight;
  const covered = isTucked ? Math.max(0, -spare) : 0;
  const top = box.liftPx + (spare + covered) / 2;
  const rowTops = isTucked ? [top + box.captionPx, top + rowHeight - covered] : [top, top + rowHeight];

  const places = rows.flatMap((row, line) =>
    row.map((group, index) => {
      const along = length(row.slice(0, index + 1), step) - 1;
      return {
        group,
        x: (box.width - length(row, step) * width) / 2 + along * width,
        y: rowTops[line],
      };
    }),
  );
  /** The strip for the caption of each group's cards, in each row that it reaches. */
  const spans = places.flatMap(({ group, x, y }, index) => {
    const along = places.filter((place) => place.group === group && place.y === y);
    if (along[0] !== places[index]) return [];
    const offset = isTucked && y === rowTops[0] ? -box.captionPx : width * CARD_RATIO;
    return [{ group, x, y: y + offset, width: width * (1 + (along.length - 1) * step) }];
  });
  return { width, places, spans };
}
