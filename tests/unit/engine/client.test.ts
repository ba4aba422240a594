import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { workerEngine } from '../../../src/engine/client';

/** Each worker behaves as the next of `habits` says. All leave the question “slow” unanswered. */
function engineWith(...habits) {
  const workers = [];
  const engine = workerEngine(() => {
    const habit = habits[workers.length] ?? 'answers';
    const worker = {
      terminate: vi.fn(),
      postMessage: vi.fn(async ({ id, question }) => {
        await null;
        if (habit === 'dies') worker.onerror(new Event('error'));
        if (habit === 'throws') worker.onmessage({ data: { id } });
        if (habit !== 'answers' || !question || question === 'slow') return;
        worker.onmessage({ data: { id: id - 1, answer: 'an answer to an earlier one' } });
        worker.onmessage({ data: { id, answer: `re: ${question}` } });
      }),
    };
    workers.push(worker);
    return worker;
  });
  const ask = (question, { signal } = new AbortController()) => engine.ask(question, signal);
  return { workers, ask };
}

afterEach(() => vi.useRealTimers());

test('one worker, started on the first request, answers each in turn', async () => {
  const { workers, ask } = engineWith();
  expect(workers).toHaveLength(0);
  expect(await Promise.all([ask('a'), ask('b')])).toEqual(['re: a', 're: b']);
  expect(workers).toHaveLength(1);
});

test('cancelling stops the work but keeps the worker, and the next request gets its own answer', async () => {
  const { workers, ask } = engineWith();
  const first = new AbortController();
  const replies = Promise.allSettled([ask('slow', first), ask('b')]);
  await vi.waitUntil(() => workers.length);
  first.abort();
  expect(await replies).toMatchObject([{ status: 'rejected' }, { value: 're: b' }]);
  expect(workers).toHaveLength(1);
  const posted = workers[0].postMessage.mock.calls.map(([{ question }]) => question);
  expect(posted).toEqual(['slow', undefined, 'b']);
});

test('a request cancelled before its turn costs the worker nothing', async () => {
  const { workers, ask } = engineWith();
  const second = new AbortController();
  const replies = Promise.allSettled([ask('a'), ask('b', second), ask('c')]);
  second.abort();
  expect((await replies).map(({ value }) => value)).toEqual(['re: a', undefined, 're: c']);
  expect(workers).toHaveLength(1);
});

test('a worker that dies is restarted once', async () => {
  expect(await engineWith('dies').ask('a')).toBe('re: a');
  const { ask } = engineWith('throws', 'dies');
  await expect(ask('a')).rejects.toThrow('stopped');
  expect(await ask('b')).toBe('re: b');
});

test('with WebAssembly off, a question is refused and no worker starts', async () => {
  vi.stubGlobal('WebAssembly', undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const { workers, ask } = engineWith();
  await expect(ask('a')).rejects.toThrow('WebAssembly');
  expect(workers).toEqual([]);
});

test('a worker that goes silent is restarted', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const reply = engineWith('hangs').ask('a');
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await reply).toBe('re: a');
});
