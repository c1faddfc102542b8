// Chooses the page's language and puts its words in place: window.warLanguage. It is in ES5, like
// trouble.js, which speaks through it. docs/site.md says which language wins.
(function () {
  "use strict";

  var LONGEST_WAIT_MS = 15000;
  var MAX_ENCODINGS = 4;
  var LANG_KEY = /(?:^|[#?&;,!\/\s+(\[{<"'])lang[\s+]*=[\s+"']*([a-z0-9_-]*)/;

  var root = document.documentElement;
  var plan = document.getElementById("languages");
  var all = plan ? JSON.parse(plan.textContent) : { en: { dir: "ltr" } };
  var manifest = document.querySelector('link[rel="manifest"]');
  var english = { title: document.title, manifest: manifest.href };
  var words = {};
  var onSettled = [];
  var patience;

  var language = (window.warLanguage = {
    all: all,
    /** The language that a link set for this tab, or "". war/web/devices/address.py keeps it for a reload. */
    visit: history.state === null ? inLink(location.hash) || inLink(location.search) : kept(),
    hasFailed: false,
    say: function (message) { return words[message] || message; },
    /** The language that this visit should be in, if `setting` is the saved one. */
    choose: function (setting) {
      var own = [].slice.call(navigator.languages || []).concat(navigator.language);
      return [language.visit, setting].concat(own).map(match).filter(Boolean)[0] || "en";
    },
    /** Calls back once the page has the words that it will keep. */
    whenSettled: function (then) {
      if (root.hasAttribute("data-wordless")) onSettled.push(then);
      else then();
    },
    /** The language's own script calls this. */
    receive: function (given) {
      clearTimeout(patience);
      whenParsed(function () {
        if (language.hasFailed) return;
        var page = new DOMParser().parseFromString(given.page, "text/html");
        // Parsed where scripts are off, this would hold elements and not text.
        page.querySelector("noscript").textContent = "";
        english.body = document.body;
        show(page.title, page.body, given.words);
      });
    },
    /** A file of the language did not come, so all of the page is in English. */
    giveUp: function () {
      clearTimeout(patience);
      language.hasFailed = true;
      declare("en");
      whenParsed(function () { show(english.title, english.body || document.body, {}); });
    },
    /** Where this site keeps a value in localStorage. docs/saves.md states the keys. */
    keyOf: function (name) {
      return "war:" + location.pathname.replace(/[^\/]*$/, "").replace(/:/g, "%3A") + ":1:" + name;
    },
    /** A saved setting, or with a `prefix` another value, as text. */
    saved: function (name, prefix) {
      try {
        var value = JSON.parse(localStorage.getItem(language.keyOf((prefix === undefined ? "setting:" : prefix) + name)));
        return typeof value === "string" ? value : "";
      } catch (error) {
        return ""; // Storage is blocked, or the value is damaged: Python will say so.
      }
    }
  });

  function kept() {
    return match(history.state && history.state.language) || "";
  }

  /** The nearest language that there is: "es_MX" is "es", and "pt" may be "pt-BR". */
  function match(typed) {
    var wanted = String(typed).toLowerCase().replace(/_/g, "-") + "-";
    var tags = Object.keys(all).sort(function (a, b) { return b.length - a.length; });
    var within = tags.filter(function (tag) { return wanted.indexOf(tag.toLowerCase() + "-") === 0; });
    var kin = tags.filter(function (tag) { return tag.split("-")[0] === wanted.split("-")[0]; });
    return within[0] || kin[0];
  }

  function inLink(text) {
    function decode(_, code) { return String.fromCharCode(parseInt(code, 16)); }
    for (var n = 0; n < MAX_ENCODINGS; n++) text = text.replace(/%([0-9a-f]{2})/gi, decode);
    var found = LANG_KEY.exec(text.toLowerCase());
    return found ? match(found[1]) || "en" : "";
  }

  function whenParsed(then) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", then);
    else then();
  }

  function declare(tag) {
    root.lang = tag;
    root.dir = all[tag].dir;
    manifest.href = tag === "en" ? english.manifest : "static/manifest." + tag + ".webmanifest";
  }

  function show(title, body, given) {
    words = given;
    document.title = title;
    if (body !== document.body) root.replaceChild(body, document.body);
    root.removeAttribute("data-wordless");
    window.dispatchEvent(new Event("war-language"));
    while (onSettled.length) onSettled.shift()();
  }

  function fetchWords(tag) {
    var script = document.createElement("script");
    script.src = all[tag].page;
    script.onerror = language.giveUp;
    script.setAttribute("fetchpriority", "high");
    document.head.appendChild(script);
    patience = setTimeout(language.giveUp, LONGEST_WAIT_MS);
    root.setAttribute("data-wordless", "");
    document.title = "";
  }

  // A link that is opened over this page makes an entry with no state. Python does the rest.
  window.addEventListener("popstate", function () {
    if (history.state === null) language.visit = inLink(location.hash) || language.visit;
  });

  language.chosen = language.choose(language.saved("language"));
  declare(language.chosen);
  if (language.chosen !== "en") fetchWords(language.chosen);
})();
