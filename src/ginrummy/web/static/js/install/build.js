/** Which build of the room's scripts each reply comes from. `upgrade.js` listens. */

export const builds = new EventTarget();

/** @param {Response} reply */
export function noteBuild(reply) {
  const build = reply.headers.get("Ginrummy-Build");
  if (build) builds.dispatchEvent(new CustomEvent("seen", { detail: build }));
}

/** For when the room may have been restarted. Any file would do, and this one is small and open to all. */
export function checkBuild() {
  fetch("/static/img/icon.svg", { method: "HEAD", cache: "no-store" }).then(noteBuild, () => {});
}
