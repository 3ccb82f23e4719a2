// Says why the page cannot start, in the notice of index.html. It runs before all else, in any browser and whatever
// else fails to load, so it is not bundled, and is written in ES5.
(function () {
  var CAUSES = {
    tooOld: "This browser is too old for Petri.",
    notLoaded: "A part of the page could not be loaded. Check the connection, and try again.",
    error: "Something went wrong while the page was starting: ",
  };
  var RECHECK_MS = 250;
  var notice;
  /** The first thing that went wrong. It is `lasting` if the page is of no use even when it does appear. */
  var failure;

  function isRecentEnough() {
    return "HTMLDialogElement" in window && "findLast" in Array.prototype && CSS.supports("height", "1dvh");
  }

  /** Whether the page shows more than a sign to wait. What an extension adds before `main.tsx` has drawn is no sign. */
  function hasStarted() {
    return !!document.querySelector("body[data-drawn] > :not(#start)") && !document.querySelector("[data-waiting]");
  }

  function fail(text, lasting) {
    if (failure || hasStarted()) return;
    failure = { text: text, lasting: lasting };
    update();
  }

  /** Not every error stops the page, least of all an extension's. So the notice goes if the page starts after all. */
  function update() {
    if (!notice || !failure) return;
    if (!failure.lasting && hasStarted()) {
      if (notice.parentNode) notice.parentNode.removeChild(notice);
      failure = undefined;
      return;
    }
    if (notice.className.indexOf("failed") < 0) notice.className += " failed";
    if (!notice.parentNode) document.body.insertBefore(notice, document.body.firstChild);
    say("h1", "Petri cannot start");
    say("[role=alert]", failure.text);
    notice.querySelector("button").hidden = false;
    setTimeout(update, RECHECK_MS);
  }

  function say(selector, text) {
    var element = notice.querySelector(selector);
    if (element.textContent !== text) element.textContent = text;
  }

  function onError(event) {
    var source = event.target;
    if (source === window) fail(CAUSES.error + event.message);
    else if (source.rel === "stylesheet") fail(CAUSES.notLoaded, true);
    else if (source.tagName === "SCRIPT") fail(CAUSES.notLoaded);
  }

  // An element's failure to load does not bubble, so it is caught on its way down.
  addEventListener("error", onError, true);
  addEventListener("vite:preloadError", function () {
    fail(CAUSES.notLoaded);
  });
  addEventListener("unhandledrejection", function (event) {
    fail(CAUSES.error + event.reason);
  });
  // The first change comes when the document has been read, and before its modules run.
  document.addEventListener("readystatechange", function () {
    if (notice) return;
    notice = document.getElementById("start");
    notice.querySelector("button").onclick = function () {
      location.reload();
    };
    update();
  });
  if (!isRecentEnough()) fail(CAUSES.tooOld, true);
})();
