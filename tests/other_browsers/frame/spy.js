// Keeps every error of the tab's pages, from their first script on and across loads.
(() => {
  window.spy = {
    errors: () => JSON.parse(sessionStorage.errors ?? "[]"),
    raiseAlarms(text) {
      console.error(text);
      setTimeout(() => {
        throw new Error(text);
      });
    },
  };
  const note = (...parts) => {
    sessionStorage.errors = JSON.stringify([...spy.errors(), parts.join(" ")]);
  };
  console.error = note;
  addEventListener("error", (e) => note(e.message ?? "Not loaded:", e.target.outerHTML ?? ""), true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (e) => note(e.violatedDirective, e.blockedURI));
})();
