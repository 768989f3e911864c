/**
 * Tells a browser that is too old so, and keeps it from running the other scripts. In any other, it holds back a
 * form that is sent before those scripts have arrived, which the browser would send to no route.
 * Every browser must be able to read this file, so it is not a module, and its syntax is that of 1999.
 */

(function () {
  // These were the last to arrive of what the pages need: in Safari 16.4, Chrome 110 and Firefox 121.
  var isRecent =
    "noModule" in document.createElement("script") &&
    "toSorted" in Array.prototype &&
    matchMedia("(width >= 0px)").matches &&
    CSS.supports("selector(:has(a))");
  if (isRecent) {
    holdEarlyForms();
    return;
  }

  document.documentElement.className += " old-browser";
  // A page that half works could start a game that its player cannot finish.
  var policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  // Not words: a policy.
  policy.content = "script-src 'none'";
  document.head.appendChild(policy);

  function holdEarlyForms() {
    /** @type {SubmitEvent | undefined} */
    var held;
    /** @param {SubmitEvent} event */
    function hold(event) {
      event.preventDefault();
      event.stopPropagation();
      held = event;
    }
    document.addEventListener("submit", hold, true);
    document.addEventListener("DOMContentLoaded", function () {
      document.removeEventListener("submit", hold, true);
      if (held && held.target instanceof HTMLFormElement) held.target.requestSubmit(held.submitter);
    });
  }
})();
