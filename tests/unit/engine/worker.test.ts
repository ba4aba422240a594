import { readFile } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { kernel } from '../../../src/engine/wasm';
import { played } from '../../support/games';

const replies = [];
vi.stubGlobal('onmessage', null);
vi.stubGlobal('postMessage', (reply) => replies.push(reply));
vi.stubGlobal(
  'fetch',
  async (file) => new Response(/always|wasm/.test(file.href) ? await readFile(file) : 'Not found'),
);
await import('../../../src/engine/worker');

const { position } = played('');
const send = (id, rule, ms) =>
  onmessage({
    data: { id, question: rule && { kind: 'analyse', position, rule, pie: null, limit: { ms } } },
  });

test('a cancelled search ends between slices, and the same worker answers the next question', async () => {
  const endless = send(1, 'capture-always', 1e9);
  await vi.waitUntil(() => kernel?.nodeCount() > 10_000, { timeout: 30_000 });
  await Promise.all([endless, send(2), send(3, 'capture-always', 5)]);
  expect(replies.splice(0)).toMatchObject([{ id: 3, answer: { choices: { length: 6 } } }]);
});

test('weights that cannot be read give a reply with no answer', async () => {
  await send(4, 'capture-opposite', 5);
  expect(replies).toEqual([{ id: 4 }]);
});
