import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        rules: {
            curly: "error",
            eqeqeq: "error",
            "max-len": ["error", { code: 110 }],
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    {
        files: ["host/services/pages/assets/*.js"],
        languageOptions: { globals: globals.browser },
        rules: {
            // Names and messages come from students, so nothing may parse a string as markup.
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
            ],
        },
    },
    { files: ["tests/browser/*.js"], languageOptions: { globals: globals.node } },
    {
        files: ["tests/fixtures/lines/*.js", "sdk/starters/javascript/*.js.in"],
        languageOptions: { globals: globals.node, sourceType: "commonjs" },
    },
];
