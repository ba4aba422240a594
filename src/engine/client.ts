import type { Answers, Question } from './service';

/** Far longer than any question is given: a worker this quiet has been killed without a word. */
const SILENCE_MS = 20_000;

/** The engine as the app sees it. A question whose signal is aborted rejects, and its work stops. */
export interface Engine {
  ask<Kind extends keyof Answers>(
    question: Question<Kind> & { kind: Kind },
    signal: AbortSignal,
  ): Promise<Answers[Kind]>;
}

const startWorker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Puts questions one at a time to a worker, which it starts when needed and restarts if it dies. */
export function workerEngine(spawn = startWorker): Engine {
  let worker: Worker | null = null;
  let queue: Promise<unknown> = Promise.resolve();
  let messages = 0;

  function attempt<Answer>(question: unknown, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    if (typeof WebAssembly === 'undefined') throw new Error('WebAssembly is off.');
    const running = (worker ??= spawn());
    const id = ++messages;
    return new Promise((resolve, reject) => {
      const settle = () => {
        clearTimeout(silence);
        signal.removeEventListener('abort', cancel);
      };
      const cancel = () => {
        settle();
        running.postMessage({ id: ++messages });
        reject(signal.reason);
      };
      const fail = (event?: Event) => {
        settle();
        event?.preventDefault();
        running.terminate();
        worker = null;
        reject(new Error('The engine stopped.'));
      };
      const silence = setTimeout(fail, SILENCE_MS);
      signal.addEventListener('abort', cancel);
      running.onerror = fail;
      running.onmessage = ({ data }) => {
        if (data.id !== id) return;
        if (data.answer === undefined) return fail();
        settle();
        resolve(data.answer);
      };
      running.postMessage({ id, question });
    });
  }

  return {
    ask(question, signal) {
      const ask = () => attempt<Answers[typeof question.kind]>(question, signal);
      const reply = queue.then(ask).catch(ask);
      queue = reply.catch(() => {});
      return reply;
    },
  };
}
