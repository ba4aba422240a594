import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import ts from 'typescript-eslint';
import imports from './scripts/lint-imports.js';

const restricted = (message, ...selectors) => selectors.map((selector) => ({ selector, message }));

const WORDED = 'label|legend|note|title|caption|place|placeholder|alt|aria-label|aria-valuetext';
/** A capitalised word, or two words in a row. */
const PROSE = String.raw`/^\p{Lu}\p{Ll}+\P{L}*$|\p{Lu}\p{Ll}+ |\p{Ll}{2} \p{Ll}{2}/u`;
const FOR_PROGRAMS =
  'NewExpression[callee.name="Error"] *, BinaryExpression[operator=/==/] > *, ImportDeclaration *';

/** An expression whose value is shown as it is. */
const SHOWN = `:matches(:not(SvelteAttribute, SvelteDirective, SvelteStyleDirective), SvelteAttribute[key.name=/^(${WORDED})$/]) > SvelteMustacheTag`;
const BRANCH = ':matches(ConditionalExpression, LogicalExpression)';
const shownLetters = [SHOWN, `${SHOWN} > ${BRANCH}`, `${SHOWN} > ${BRANCH} > ${BRANCH}`].flatMap(
  (parent) => [
    String.raw`${parent} > Literal[value=/\p{L}/u][raw=/^'/]`,
    String.raw`${parent} > TemplateLiteral > TemplateElement[value.raw=/\p{L}/u]`,
  ],
);

const words = restricted(
  'What a player reads or hears belongs in the catalogue, src/words/en/.',
  ...shownLetters,
  String.raw`SvelteText[value=/\p{L}/u]:not(SvelteStyleElement > *)`,
  String.raw`SvelteAttribute[key.name=/^(${WORDED})$/] > SvelteLiteral[value=/\p{L}/u]`,
  `:matches(Literal[value=${PROSE}], TemplateElement[value.raw=${PROSE}]):not(${FOR_PROGRAMS})`,
);
const addresses = restricted(
  'Addresses are written and followed by app/router.svelte.ts.',
  String.raw`:matches(Literal, SvelteLiteral)[value=/^#\W/]`,
  String.raw`TemplateElement[value.raw=/^#\W/]`,
  'MemberExpression[object.name="location"][property.name=/^(hash|href|assign|replace)$/]',
);
const playedOutValues = {
  regex: 'engine/(analysis|best|book|levels|root)$',
  allowImportNames: ['bookValue'],
  message:
    'These values ignore a majority and a swap. Screens take theirs from engine/real-game.ts.',
};

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'test-results', 'reports']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  // TypeScript knows the globals better than ESLint does.
  { rules: { 'no-undef': 'off' } },
  // AssemblyScript has 64-bit literals.
  {
    files: ['src/engine/kernel/**', 'scripts/training/learner/**'],
    rules: { 'no-loss-of-precision': 'off' },
  },
  {
    files: ['src/**'],
    plugins: { kalah: { rules: { imports } } },
    rules: { 'kalah/imports': 'error' },
  },
  {
    files: ['src/*', 'src/{app,board,features}/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [playedOutValues] }] },
  },
  {
    files: ['src/*', 'src/{app,board,features,words}/**'],
    ignores: ['src/app/router.svelte.ts'],
    rules: { 'no-restricted-syntax': ['error', ...words, ...addresses] },
  },
);
