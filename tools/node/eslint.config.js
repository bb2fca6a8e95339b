// Paths are from the top of the repository, where `make lint` runs.

const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
    js.configs.recommended,
    {
        linterOptions: { reportUnusedDisableDirectives: 'error' },
        rules: {
            'eqeqeq': 'error',
            'indent': ['error', 4, { MemberExpression: 'off', CallExpression: { arguments: 'off' }, flatTernaryExpressions: true }],
            'max-lines': ['error', 400],
            'no-eval': 'error',
            'no-implied-eval': 'error',
            'no-shadow': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
        },
    },
    {
        files: ['data/web/*.js'],
        languageOptions: { ecmaVersion: 2022, globals: globals.browser },
        rules: {
            'no-console': 'error',
            'no-restricted-properties': [
                'error',
                ...['innerHTML', 'insertAdjacentHTML'].map((property) => ({ property, message: 'Only the server writes HTML.' })),
            ],
        },
    },
    {
        files: ['tests/**/*.js', 'tools/**/*.js'],
        languageOptions: { sourceType: 'commonjs', globals: globals.node },
    },
    {
        // They hand functions to the page.
        files: ['tests/browser/*.js'],
        languageOptions: { globals: { document: 'readonly', window: 'readonly' } },
        rules: {
            'no-restricted-properties': ['error', { property: 'waitForTimeout', message: 'Wait for a condition.' }],
        },
    },
];
