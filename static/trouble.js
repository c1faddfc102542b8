// Says why the game cannot run: window.warTrouble. It is written in ES5, so that it still speaks
// in a browser that cannot read the later scripts.
(function () {
  "use strict";

  var say = window.warLanguage.say;

  // Looked up when needed, since the page's language may arrive after this script has run.
  function troubles() {
    return {
      file: [
        say("This page needs a web server"),
        say("A browser cannot start the game from a file. Run “python3 scripts/play.py” in the " +
          "project’s folder, or put the built site on a web host.")
      ],
      unbuilt: [
        say("The game has not been built yet"),
        say("This is the source code. Run “python3 scripts/play.py” to play, or publish the folder " +
          "that “war build” makes. On GitHub, set Pages to “GitHub Actions” and run the workflow.")
      ],
      ios: [
        say("This iPhone or iPad needs an update"),
        say("The game needs iOS or iPadOS 16.4 or newer. Look in Settings, under General, for " +
          "Software Update. Another browser will not help, so if there is no update, play on " +
          "another device.")
      ],
      browser: [
        say("This browser is too old for the game"),
        say("The game needs Safari 16.4, Firefox 114, Chrome 105 or newer. Update the browser, or " +
          "try another one.")
      ],
      webassembly: [
        say("This browser cannot run the game"),
        say("The game needs WebAssembly, which is switched off or limited here. Lockdown Mode and " +
          "some security settings do that. Allow it for this site, then try again.")
      ],
      download: [
        say("The game did not finish loading"),
        say("Part of it could not be downloaded. Check your connection, then try again.")
      ],
      stalled: [
        say("Loading is taking a long time"),
        say("The game may still start if you wait. Or check your connection, then try again.")
      ],
      crash: [
        say("The game could not start"),
        say("Something went wrong while it was starting. Try again, or update the browser.")
      ],
      stopped: [
        say("The game has stopped"),
        say("Sorry! Try again, to go back to where it was last saved.")
      ]
    };
  }

  // An old browser drops too much of the stylesheets to be trusted with placing the panel.
  var PLAIN_PANEL = "position:fixed;z-index:99;top:0;right:0;bottom:0;left:0;width:auto;" +
    "height:auto;margin:0;padding:24px;border-radius:0;background:#fff;color:#000";

  var root = document.documentElement;
  var cause = "";

  function byId(id) {
    return document.getElementById(id);
  }

  function draw() {
    if (document.readyState === "loading") return;
    byId("loading").hidden = cause !== "";
    byId("trouble").hidden = cause === "";
    if (!cause) return root.removeAttribute("data-trouble");
    var isTooOld = cause === "ios" || cause === "browser";
    if (isTooOld) byId("trouble").style.cssText = PLAIN_PANEL;
    byId("trouble-title").textContent = troubles()[cause][0];
    byId("trouble-text").textContent = troubles()[cause][1];
    byId("trouble-retry").style.display = isTooOld ? "none" : "";
    // A newer release may be the cure, if one is waiting.
    byId("trouble-retry").onclick = function () { window.warOffline.applyUpdate(); };
    [].forEach.call(document.querySelectorAll("dialog[open]"), function (open) { open.close(); });
    root.setAttribute("data-trouble", cause);
  }

  /** The first cause stands, as the rest follow from it. Only a stall can pass. */
  function show(next) {
    if (next === cause || (cause && cause !== "stalled")) return;
    cause = next;
    draw();
  }

  function hasModuleWorkers() {
    var asked = {};
    try {
      // A browser that has them reads this option, and the throw keeps a worker from starting.
      new Worker("data:,", { get type() { throw asked; } }).terminate();
    } catch (thrown) {
      return thrown === asked;
    }
    return false;
  }

  /** Safari 16.4 brought the first, Chrome 105 the second, and Firefox 114 the third. */
  function isNewEnough() {
    return window.DecompressionStream && CSS.supports("width", "1cqw") && hasModuleWorkers();
  }

  function isIOS() {
    // An iPad says that it is a Mac, but no Mac has a touch screen.
    var isTouchMac = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;
    return isTouchMac || /iPad|iPhone|iPod/.test(navigator.userAgent);
  }

  function obstacle() {
    if (location.protocol === "file:") return "file";
    if (!byId("boot-plan")) return "unbuilt";
    if (!isNewEnough()) return isIOS() ? "ios" : "browser";
    return window.WebAssembly ? "" : "webassembly";
  }

  cause = obstacle();
  window.warTrouble = { show: show, canStart: cause === "" };
  ["DOMContentLoaded", "war-language"].forEach(function (type) {
    window.addEventListener(type, function () { if (cause) draw(); });
  });
})();
