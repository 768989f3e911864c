/** The picture and colour that a player is known by. templates/emblem.html draws the same. */

import { inBuild, svg } from "../dom.js";

/**
 * It goes beside a name, so a screen reader skips it. `--emblem-size` sets its size.
 * @param {{ emblem: string }} player
 */
export function emblem(player) {
  const [picture, colour] = player.emblem.split("-");
  return svg(
    "svg",
    { class: "emblem", viewBox: "0 0 48 48", "aria-hidden": true },
    [colour, picture].map((part) => svg("use", { href: inBuild(`/static/img/emblems.svg#${part}`) })),
  );
}
