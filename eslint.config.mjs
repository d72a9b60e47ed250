import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["*/", "!zonekit/", "!tests/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-nested-ternary": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // What zonekit/widgets/assets.py and js/loader.js cannot send as it was written.
    files: ["zonekit/widgets/js/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: String.raw`:matches(ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration) > Literal.source:not([raw=/^"\.\u002F\w+\.js"$/])`,
          message: 'The loader follows only imports that are written as "./name.js".',
        },
        {
          selector: String.raw`TemplateElement[value.raw=/\n/]`,
          message: "Indents are cut before a module is sent, so keep a template on one line.",
        },
      ],
    },
  },
];
