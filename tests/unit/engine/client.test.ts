import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { WorkerEngine } from '../../../src/engine/client';

/** Each worker is the far end of a message channel, and behaves as the next of `habits` says. */
function engineWith(...habits) {
  const workers = [];
  const engine = new WorkerEngine(() => {
    const { port1: worker, port2 } = new MessageChannel();
    const habit = habits[workers.length] ?? 'answers';
    worker.terminate = vi.fn(() => worker.close());
    workers.push(worker);
    if (habit === 'dies') setTimeout(() => worker.onerror(new Event('error')));
    if (habit === 'answers') expose({ decide: (question) => `re: ${question}` }, port2);
    return worker;
  });
  const ask = (question, { signal } = new AbortController()) =>
    engine.ask((service) => service.decide(question), signal);
  return { workers, ask };
}

afterEach(() => vi.useRealTimers());

test('one worker, started on the first request, answers each in turn', async () => {
  const { workers, ask } = engineWith();
  expect(workers).toHaveLength(0);
  expect(await Promise.all([ask('a'), ask('b')])).toEqual(['re: a', 're: b']);
  expect(workers).toHaveLength(1);
});

test('cancelling ends the work in hand, and the next request gets its own answer', async () => {
  const { workers, ask } = engineWith('hangs');
  const first = new AbortController();
  const replies = Promise.allSettled([ask('a', first), ask('b')]);
  await vi.waitUntil(() => workers.length);
  first.abort();
  expect(await replies).toMatchObject([{ status: 'rejected' }, { value: 're: b' }]);
  expect(workers[0].terminate).toHaveBeenCalled();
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
  const { ask } = engineWith('dies', 'dies');
  await expect(ask('a')).rejects.toThrow('stopped');
  expect(await ask('b')).toBe('re: b');
});

test('a worker that goes silent is restarted', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const reply = engineWith('hangs').ask('a');
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await reply).toBe('re: a');
});
