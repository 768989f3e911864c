/** This browser's push subscription. It is one player's at a time: whoever turned it on. */

import { ApiError, currentPlayer, request } from "../api.js";
import { t } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";

/** @typedef {"on" | "off" | "denied" | "needs-home-screen" | "plain-http" | "unsupported"} PushState */

const OWNER = "pushOwner";
const wanted = () => `pushWanted.${currentPlayer()?.id}`;

/** Its words are `ui.push.state.STATE`. @returns {PushState} */
export function pushState() {
  if (!isSecureContext) return "plain-http";
  // Not words: the name of an interface.
  if (!("PushManager" in self && "serviceWorker" in navigator)) {
    // Only iOS has `standalone`, and there only an installed room has push.
    return Reflect.get(navigator, "standalone") === false ? "needs-home-screen" : "unsupported";
  }
  if (Notification.permission === "denied") return "denied";
  return Notification.permission === "granted" && getPref(wanted(), false) ? "on" : "off";
}

/** @param {string} base64url */
const bytesOf = (base64url) =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));

/** Makes the browser and the room agree, and changes nothing if they do. */
async function subscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  const { key, endpoint } = await request("GET", "/me/push");
  const owner = `${currentPlayer()?.id} ${key}`;
  const held = await pushManager.getSubscription();
  if (held && held.endpoint === endpoint && getPref(OWNER, "") === owner) return;
  // A new address cannot be sent what still waits at the push service for the old one.
  await held?.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
  setPref(OWNER, owner);
  await request("PUT", "/me/push/subscription", made.toJSON());
}

/** Leaves nothing of the last owner's on this device. */
async function unsubscribe() {
  const registration = await navigator.serviceWorker.ready;
  await (await registration.pushManager.getSubscription())?.unsubscribe();
  for (const notice of await registration.getNotifications()) notice.close();
  setPref(OWNER, null);
  await navigator.setAppBadge?.(0).catch(() => {});
}

/** One tab at a time, or each would end the subscription that the other had just made. @param {() => Promise<void>} change */
const alone = (change) => navigator.locks.request("push", change);

/** Call it from a press, since Safari asks for permission only then. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return;
  await alone(subscribe).catch((error) => {
    throw error instanceof ApiError ? error : new Error(t("ui.push.failed"));
  });
  setPref(wanted(), true);
}

export async function turnOff() {
  await request("DELETE", "/me/push/subscription");
  setPref(wanted(), null);
  await alone(unsubscribe);
}

/** On each page: renews the subscription of a player who has signed in anew, and ends anybody else's. */
export async function keepSubscription() {
  if (pushState() === "on") await alone(subscribe);
  else if (getPref(OWNER, "")) await alone(unsubscribe);
}
