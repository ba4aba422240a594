import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();
const view = (script, markup = '') => `<script lang="ts">${script}\n</script>\n${markup}`;

test.each([
  ['game/new.ts', "import '../words/game';", 'game/ may not import from words'],
  ['storage/new.ts', "import '../platform/tabs';", 'storage/ may not import from platform'],
  ['engine/new.ts', "import 'words:core';", 'engine/ may not import from words'],
  ['app/new.ts', "import '../assemble';", 'app/ may not import'],
  ['features/learn/new.ts', "import '../play/thinking';", 'through a route or its index.ts'],
  ['game/position.ts', "export type { Game } from './record';", 'A cycle: game/record.ts'],
  ['board/Cell.svelte', view('', "{#await import('./Table.svelte')}…{/await}"), 'A cycle'],
  ['board/Cell.svelte', view("import type Table from './Table.svelte';"), 'A cycle'],
  ['board/New.svelte', '<p>Hello</p>', 'catalogue'],
  ['board/New.svelte', '<nav aria-label="tabs"></nav>', 'catalogue'],
  ['board/New.svelte', view("const text = 'Done';", '{text}'), 'catalogue'],
  ['features/play/new.ts', 'export const say = (pit) => `Pit ${pit} is best.`;', 'catalogue'],
  ['board/New.svelte', "<p>{1 > 0 ? 'wins' : 'win'}</p>", 'catalogue'],
  ['board/New.svelte', '<p title={`${1} stones`}>1</p>', 'catalogue'],
  ['board/New.svelte', '<a href="#/play">→</a>', 'router'],
  ['features/play/new.ts', 'location.hash = String(1);', 'router'],
])('the linter refuses this in src/%s: %s', async (file, code, cause) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  expect(messages.map(({ message }) => message).join()).toContain(cause);
});
