/**
 * Shows pushes, and stands in for a page that cannot be fetched. It keeps no cache, so nothing old is ever served.
 * The room serves it as /service-worker.js, after a line that sets `offlinePage`.
 */

/**
 * TypeScript cannot have a worker's types beside a page's, so these are the parts in use.
 * @typedef {{ url: string, focus(): Promise<unknown> }} OpenPage
 * @typedef {object} WorkerScope
 * @property {{ html: string, policy: string }} offlinePage
 * @property {ServiceWorkerRegistration} registration
 * @property {{ matchAll(options: object): Promise<OpenPage[]>, openWindow(url: string): Promise<unknown>, claim(): Promise<void> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: any) => void) => void} addEventListener
 *
 * @typedef {object} Push
 * @property {string} title
 * @property {string} body
 * @property {string} lang
 * @property {string} page What a tap opens. A device shows one notice for each.
 * @property {number} count How many things wait for the player.
 * @property {boolean} waits Whether this is one of them.
 * @property {boolean} withdraws Whether it only replaces a notice that is out of date.
 */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/** What a proxy answers while the room behind it is down. */
const GATEWAY_FAILURES = [502, 503, 504];
const WITHDRAWAL_SHOWN_MS = 4000;

/** @param {Request} request */
async function pageFor(request) {
  const reply = await fetch(request).catch(() => null);
  if (reply && (reply.headers.has("Ginrummy-Build") || !GATEWAY_FAILURES.includes(reply.status)))
    return reply;
  const { html, policy } = worker.offlinePage;
  const headers = {
    "Content-Type": "text/html;charset=utf-8",
    "Content-Security-Policy": policy,
    "Cache-Control": "no-store",
  };
  return new Response(html, { status: 503, headers });
}

const openPages = () => worker.clients.matchAll({ type: "window", includeUncontrolled: true });

/** @param {(data: Push) => boolean} which */
async function closeNotices(which) {
  for (const notice of await worker.registration.getNotifications()) if (which(notice.data)) notice.close();
}

/** Always shows something: browsers take a subscription away for pushes that do not. @param {Push} push */
async function show({ title, body, lang, page, count, waits, withdraws }) {
  // Safari does not replace a notice with the same tag, and others would replace it without a sound.
  await closeNotices((old) => old.page === page);
  await worker.registration.showNotification(title, {
    body,
    lang,
    tag: page,
    data: { page, waits, withdraws },
    silent: withdraws,
    icon: "/static/img/icon-192.png",
    badge: "/static/img/badge.png",
  });
  await navigator.setAppBadge?.(count).catch(() => {});
  // If the worker is stopped first, what stays on the screen is still true.
  if (withdraws) setTimeout(() => closeNotices((shown) => shown.withdraws), WITHDRAWAL_SHOWN_MS);
}

/** Another of the room's pages is left as it is, since it may have a game in play. @param {string} page */
async function goTo(page) {
  const already = (await openPages()).find(({ url }) => new URL(url).pathname === page);
  await (already ? already.focus() : worker.clients.openWindow(page));
}

/** Saves the room from withdrawing it. @param {string} page */
const reportClosed = (page) =>
  fetch("/api/v1/me/push/closed", { method: "POST", body: JSON.stringify({ page }) }).catch(() => {});

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(pageFor(event.request));
});
worker.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
worker.addEventListener("notificationclick", (event) => {
  const { page } = event.notification.data;
  event.notification.close();
  event.waitUntil(Promise.all([goTo(page), reportClosed(page)]));
});
