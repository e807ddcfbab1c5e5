import js from "@eslint/js";

// The type check finds undefined names, and knows which globals each script has.
export default [
  js.configs.recommended,
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  // Its functions are globals, for the page and the other scripts.
  {
    files: ["loader.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
