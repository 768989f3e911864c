/** What the oldest browser that we serve can do, according to MDN's compatibility data. */

import { createRequire } from "node:module";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const MIN_IOS = "16.4";

/** Features, with their values, that may be used although it lacks them wholly or in part. Each has its reason. */
const HARMLESS = {
  "api.Notification": "It is there once the room is on the home screen, and `pushState` asks first.",
  "api.Window.beforeinstallprompt_event": "It installs from its Share menu.",
  "css.at-rules.page": "Paper gets the printer's own margins.",
  "api.Document.fullscreenEnabled": "An iPhone has no full screen, so the wall hides that button.",
  "api.Element.requestFullscreen": "Only that button calls it.",
  "css.properties.accent-color": "It only fails to adjust the contrast.",
  "css.properties.cursor": "A phone has no cursor.",
  "css.properties.forced-color-adjust": "It has no forced colours.",
  "css.properties.overscroll-behavior": "It is ignored only where there is nothing to scroll.",
  "css.properties.text-wrap": "Lines wrap in the ordinary way.",
  "css.selectors.-moz-progress-bar": "It is in a rule of its own, for Firefox.",
  "css.selectors.fullscreen": "It is in rules of its own, which only tidy the wall.",
  "html.elements.link.rel.icon": "The tab has no icon.",
  "html.elements.link.rel.modulepreload": "The modules load when they are imported.",
};

/**
 * @typedef {string[]} Path A feature's place in the data, like `["api", "URLSearchParams", "size"]`.
 * @typedef {{line: number, problem: string}} Fault
 */

/** @param {Path} path */
export const entry = (path) =>
  path.reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

/** @param {string} version */
const isReached = (version) => version.replace("≤", "").localeCompare(MIN_IOS, "en", { numeric: true }) <= 0;

/** @param {Path} path */
const statements = (path) => [entry(path).__compat.support.safari_ios ?? []].flat();

/** The ways in which it has the feature in full: plain, with a prefix, or by another name. @param {Path} path */
const workingForms = (path) =>
  statements(path).filter(
    ({ version_added, version_removed, flags, partial_implementation }) =>
      version_added &&
      isReached(version_added) &&
      !(version_removed && isReached(version_removed)) &&
      !flags &&
      !partial_implementation,
  );

/** @param {Path} path */
const works = (path) =>
  path.some((_, at) => path.slice(0, at + 1).join(".") in HARMLESS) ||
  workingForms(path).some((form) => !form.prefix && !form.alternative_name);

/** The prefix that the feature needs, if any. @param {Path} path */
export const prefixOf = (path) =>
  entry(path)?.__compat && !works(path) && workingForms(path).find(({ prefix }) => prefix)?.prefix;

/**
 * Judges one use of a feature. Paths that the data does not have are ignored.
 * @param {number} line
 * @param {Path[]} paths The features that it could be. It passes if any of them works.
 * @returns {Fault[]}
 */
export function judge(line, ...paths) {
  const known = paths.filter((path) => entry(path)?.__compat);
  if (!known.length || known.some(works)) return [];
  const [path] = known;
  const prefix = prefixOf(path);
  const [{ version_added, partial_implementation }] = statements(path);
  const since =
    version_added && !partial_implementation ? `needs iOS ${version_added}` : "is missing or partial";
  return [{ line, problem: `${path.join(".")} ${prefix ? `needs its ${prefix} form beside it` : since}` }];
}
