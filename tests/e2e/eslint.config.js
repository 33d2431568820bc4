// Run from the project's root, so that it reaches the scripts in assets/ and benches/ too.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["assets/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["**/*.gjs.js"], languageOptions: { globals: { imports: "readonly", ARGV: "readonly" } } },
];
