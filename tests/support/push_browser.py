"""Joins a Chromium page to the stand-in push service. The room's real service worker shows the pushes."""

import json

from tests.support.push import encoded

# The browser's own would call its maker's push service. With no screen, it denies permission.
_PUSH_MANAGER = """if (self.PushManager) {
  const stored = () => JSON.parse(localStorage.getItem("standInSubscription"));
  const wrapped = (json) => json && {
    endpoint: json.endpoint,
    toJSON: () => json,
    unsubscribe: async () => localStorage.removeItem("standInSubscription"),
  };
  PushManager.prototype.getSubscription = async () => wrapped(stored());
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const json = stored() ?? (await subscribeAtStandIn([...applicationServerKey]));
    localStorage.setItem("standInSubscription", JSON.stringify(json));
    return wrapped(json);
  };
  Object.defineProperty(Notification, "permission", {
    get: () => localStorage.getItem("standInPermission") ?? "default",
  });
  Notification.requestPermission = async () => {
    localStorage.setItem("standInPermission", "granted");
    return "granted";
  };
}"""
# Nor has it anywhere to show a notice, and a count on its icon crashes the worker. This tray is kept where
# both the worker and the pages can reach it.
_TRAY = """if (self.caches) {
  const tray = caches.open("stand-in tray");
  const icon = caches.open("stand-in icon");
  navigator.setAppBadge = async (count) => (await icon).put("/", Response.json(count));
  ServiceWorkerRegistration.prototype.showNotification = async (title, options) =>
    (await tray).put(options.tag, Response.json({ title, ...options }));
  ServiceWorkerRegistration.prototype.getNotifications = async () => {
    const opened = await tray;
    const notices = await Promise.all((await opened.matchAll()).map((stored) => stored.json()));
    return notices.map((notice) => ({ ...notice, close: () => void opened.delete(notice.tag) }));
  };
}"""
_COUNT = 'caches.match("/", { cacheName: "stand-in icon" }).then((stored) => stored?.json())'
_SHOWN = "registration.getNotifications().then((all) => all.map((notice) => notice.body))"
# A browser opens a window only for a real tap, so this notes the address instead.
_TAP = """async () => {
  const [notification] = await registration.getNotifications();
  let opened, handled;
  clients.openWindow = async (address) => (opened = address);
  const waitUntil = (work) => (handled = work);
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
  await handled;
  return opened;
}"""
_MAX_POLLS = 3000


class Receiver:
    """Make it before the page loads. `devices` grows with each subscription that the browser makes."""

    def __init__(self, page, service):
        self._page, self.devices = page, []

        def subscribe(key):
            self.devices.append(service.new_device(encoded(bytes(key))))
            return self.devices[-1].subscription

        page.context.expose_function("subscribeAtStandIn", subscribe)
        page.context.add_init_script(_PUSH_MANAGER + _TRAY)

    def until(self, condition):
        """Playwright hears from the browser only while it is called, so a plain sleep would not do."""
        for _ in range(_MAX_POLLS):
            if condition():
                return
            self._page.wait_for_timeout(20)
        raise AssertionError("It never came to that")

    def next_news(self):
        """The next push to reach the service, past any that only withdraw an earlier one."""
        while (push := self.devices[-1].next_push())["withdraws"]:
            pass
        return push

    def deliver(self, push):
        """As the browser's push service would. No page of the room need be open."""
        self._worker().evaluate(f"() => {{ {_TRAY} }}")
        session, found = self._page.context.new_cdp_session(self._page), []
        session.on(
            "ServiceWorker.workerRegistrationUpdated", lambda event: found.extend(event["registrations"])
        )
        session.send("ServiceWorker.enable")
        self.until(lambda: found)
        to = {"origin": found[0]["scopeURL"], "registrationId": found[0]["registrationId"]}
        session.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(push)})

    def expect_notices(self, *bodies):
        self.until(lambda: self._worker().evaluate(_SHOWN) == list(bodies))

    def expect_count(self, count):
        self.until(lambda: self._worker().evaluate(_COUNT) == count)

    def tap(self):
        """Taps the one notice, and returns the address that the worker opens for it."""
        return self._worker().evaluate(_TAP)

    def _worker(self):
        self.until(lambda: self._page.context.service_workers)
        return self._page.context.service_workers[-1]
