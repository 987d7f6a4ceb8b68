import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "public/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      curly: ["error", "multi-line"],
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-unused-expressions": "error",
      "one-var": ["error", "never"],
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  // Classic scripts, which pegsmith puts into pages.
  {
    files: ["templates/scripts/**/*.js", "src/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  // Tests run in Node.js, and hand some of their functions to the page.
  {
    files: ["**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
