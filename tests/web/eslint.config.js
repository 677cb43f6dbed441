// Lint rules for the page and its tests. Run from the project's root, as scripts/lint does.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["platforms/web/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["platforms/web/page/worklet.js"], languageOptions: { globals: globals.audioWorklet } },
  { files: ["platforms/web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests also hold functions that run in the page.
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser, lightbox: "readonly" } } },
];
