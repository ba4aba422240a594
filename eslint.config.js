import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import ts from 'typescript-eslint';

/** What each layer of `src/` may import besides itself. */
const LAYERS = {
  game: [],
  words: ['game'],
  engine: ['game'],
  storage: ['game'],
  platform: [],
  coach: ['game', 'words', 'engine'],
  state: ['game', 'words', 'coach', 'engine', 'storage'],
  ui: ['game', 'words', 'coach', 'state', 'platform'],
};

const oneWayImports = Object.entries(LAYERS).map(([layer, allowed]) => {
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const pattern = {
    regex: `^(\\.\\./)+(${barred.join('|')})/`,
    message: `${layer}/ may import only: ${allowed.join(', ') || 'itself'}.`,
  };
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
});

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
  oneWayImports,
);
