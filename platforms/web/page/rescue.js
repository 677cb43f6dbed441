// Shows the failure, in the cover's English, when a module does not arrive. So it imports nothing.

addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && document.getElementById("failure")?.removeAttribute("hidden"),
  { capture: true },
);
document.getElementById("reload")?.addEventListener("click", () => location.reload());
