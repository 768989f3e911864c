/** A line chart that fits its container, with the same figures as a table for those who cannot see it. */

import { el, fill, svg } from "./dom.js";
import { locale, t, tParts } from "./i18n.js";

/**
 * @typedef {{ x: number, y: number, low?: number, high?: number }} Point
 * @typedef {object} Chart
 * @property {string} label What is charted, like `Rating`.
 * @property {Point[]} points At least one, in order of x. `low` and `high` draw a band round the line.
 * @property {string} [xLabel] What x is, like `Game`.
 * @property {(x: number) => string} [formatX]
 * @property {(y: number) => string} [formatY]
 * @property {boolean} [steps] The value holds until the next point, as a balance does.
 */

const HEIGHT = 230;
const MARGIN = { top: 12, right: 10, bottom: 30 };
const LABEL_CHARACTER_WIDTH = 8.5;
const MAX_DOTS = 30;

/** @param {number} time Milliseconds since 1970. */
export function shortDate(time) {
  return new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });
}

/**
 * Needs chart.css.
 * @param {Chart} chart
 * @returns {HTMLElement}
 */
export function lineChart({
  xLabel = t("ui.chart.date"),
  formatX = shortDate,
  formatY = String,
  steps = false,
  ...rest
}) {
  const chart = { xLabel, formatX, formatY, steps, ...rest };
  const drawing = svg("svg", { role: "img", "aria-label": summary(chart), height: HEIGHT });
  const readout = el("p", { class: "chart-readout", "aria-hidden": true });
  const figure = el("figure", { class: "chart" }, readout, drawing, figures(chart));
  let drawnWidth = 0;
  new ResizeObserver(() => {
    if (figure.clientWidth === drawnWidth) return;
    drawnWidth = figure.clientWidth;
    requestAnimationFrame(() => draw(chart, drawing, readout, drawnWidth));
  }).observe(figure);
  return figure;
}

/** @param {Required<Chart>} chart */
function summary({ label, points, formatY }) {
  const values = points.map((point) => point.y);
  const [first, last] = [values[0], values[values.length - 1]].map((value) => formatY(value));
  const [lowest, highest] = [Math.min(...values), Math.max(...values)].map((value) => formatY(value));
  return t("ui.chart.summary", { label, first, last, lowest, highest });
}

/**
 * @param {Required<Chart>} chart
 * @param {Point} point
 */
function valueWords({ formatY }, { y, low, high }) {
  if (low === undefined || high === undefined) return formatY(y);
  return t("ui.chart.value-in-range", { value: formatY(y), low: formatY(low), high: formatY(high) });
}

/** @param {Required<Chart>} chart */
function figures(chart) {
  const head = el("tr", {}, el("th", {}, chart.xLabel), el("th", { class: "number" }, chart.label));
  const rows = chart.points.map((point) =>
    el(
      "tr",
      {},
      el("td", {}, chart.formatX(point.x)),
      el("td", { class: "number" }, valueWords(chart, point)),
    ),
  );
  const table = el("table", {}, el("thead", {}, head), el("tbody", {}, rows.reverse()));
  return el("details", {}, el("summary", {}, t("ui.chart.show-figures")), table);
}

/**
 * Three to six round values that span the points.
 * @param {Point[]} points
 */
function ticksFor(points) {
  const lowest = Math.min(...points.map((point) => point.low ?? point.y));
  const highest = Math.max(...points.map((point) => point.high ?? point.y));
  const rough = (highest - lowest || Math.abs(highest) / 10 || 4) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const round = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const step = points.every((point) => Number.isInteger(point.y)) ? Math.max(1, round) : round;
  const padding = lowest === highest ? 1 : 0;
  const first = Math.floor(lowest / step) - (lowest === 0 ? 0 : padding);
  const length = Math.ceil(highest / step) + padding - first + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

/**
 * @param {Required<Chart>} chart
 * @param {SVGSVGElement} drawing
 * @param {HTMLElement} readout
 * @param {number} width
 */
function draw(chart, drawing, readout, width) {
  const { points, formatX, formatY } = chart;
  const [first, last] = [points[0], points[points.length - 1]];
  const ticks = ticksFor(points);
  const left = 15 + LABEL_CHARACTER_WIDTH * Math.max(...ticks.map((tick) => formatY(tick).length));
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  /** @param {number} x */
  const across = (x) => left + (right - left) * (last.x === first.x ? 1 : (x - first.x) / (last.x - first.x));
  /** @param {number} y */
  const up = (y) => bottom - ((bottom - MARGIN.top) * (y - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
  /** @param {Point} point */
  const centre = (point) => ({ cx: across(point.x), cy: up(point.y) });

  const path = points.map(({ x, y }) => (chart.steps ? `H${across(x)}V${up(y)}` : `L${across(x)} ${up(y)}`));
  const upper = points.map(({ x, y, high }) => `${across(x)},${up(high ?? y)}`);
  const lower = points.map(({ x, y, low }) => `${across(x)},${up(low ?? y)}`).reverse();
  const marker = svg("g");
  fill(
    drawing,
    ticks.flatMap((tick) => [
      svg("line", { class: "chart-grid", x1: left, x2: right, y1: up(tick), y2: up(tick) }),
      svg("text", { x: left - 8, y: up(tick) + 5, "text-anchor": "end" }, formatY(tick)),
    ]),
    formatX(first.x) !== formatX(last.x) && svg("text", { x: left, y: HEIGHT - 6 }, formatX(first.x)),
    svg("text", { x: right, y: HEIGHT - 6, "text-anchor": "end" }, formatX(last.x)),
    svg("polygon", { class: "chart-band", points: [...upper, ...lower].join(" ") }),
    svg("path", { class: "chart-line", d: `M${left} ${up(first.y)}${path.join("")}` }),
    points.length <= MAX_DOTS && points.map((point) => svg("circle", { ...centre(point), r: 3 })),
    marker,
  );

  /** @param {Point} point */
  const show = (point) => {
    fill(marker, svg("circle", { class: "chart-marker", ...centre(point), r: 6 }));
    fill(
      readout,
      tParts("ui.chart.readout", {
        when: formatX(point.x),
        value: el("strong", {}, valueWords(chart, point)),
      }),
    );
  };
  /** @param {PointerEvent} event */
  const showNearest = (event) => {
    const x = event.clientX - drawing.getBoundingClientRect().left;
    show(points.reduce((a, b) => (Math.abs(across(b.x) - x) <= Math.abs(across(a.x) - x) ? b : a)));
  };
  drawing.onpointerdown = showNearest;
  drawing.onpointermove = showNearest;
  show(last);
}
