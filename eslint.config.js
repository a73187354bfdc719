import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const USER_STATE = "Use userStore or draftStore, which end with their user's logout.";
const SPREAD_LITERAL = {
  selector: ':matches(SpreadElement, JSXSpreadAttribute) > ObjectExpression',
  message: 'Write the properties out.',
};

export default defineConfig(
  globalIgnores(['out', 'dist', 'firebase/functions/dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-restricted-syntax': ['error', SPREAD_LITERAL],
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  // Playwright reads a fixture's needs from its first parameter, which is `{}` for none.
  {
    files: ['tests/journeys/**', 'tests/screens/support/**'],
    rules: { 'no-empty-pattern': 'off' },
  },
  {
    files: ['src/renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-imports': [
        'error',
        { name: 'react-router-dom', importNames: ['Navigate'], message: 'Use app/redirect.tsx.' },
        { name: 'zustand', message: USER_STATE },
      ],
      'no-restricted-globals': [
        'error',
        ...['localStorage', 'indexedDB'].map((name) => ({ name, message: USER_STATE })),
      ],
      'no-restricted-syntax': [
        'error',
        SPREAD_LITERAL,
        {
          selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]',
          message: "Sellers' and buyers' text is shown as text.",
        },
      ],
    },
  },
  { files: ['src/renderer/ui/user-store.ts'], rules: { 'no-restricted-imports': 'off' } },
);
