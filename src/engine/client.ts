import { wrap } from 'comlink';
import type { Service } from './service';

/** Far longer than any request is given: a worker this quiet has been killed without a word. */
const SILENCE_MS = 20_000;

/** A cancelled request gets this long to finish, which keeps the worker and its tables. */
const GRACE_MS = 150;

/** The engine as the app sees it. A request whose signal is aborted rejects, and its work stops. */
export interface Engine {
  ask<T>(request: (service: Service) => Promise<T>, signal: AbortSignal): Promise<T>;
}

const startWorker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Runs requests one at a time in a worker, which it starts when needed and restarts if it dies. */
export class WorkerEngine implements Engine {
  readonly #spawn: () => Worker;
  #running: { worker: Worker; service: Service } | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(spawn = startWorker) {
    this.#spawn = spawn;
  }

  ask<T>(request: (service: Service) => Promise<T>, signal: AbortSignal): Promise<T> {
    const attempt = () => this.#attempt(request, signal);
    const reply = this.#queue
      .then(attempt)
      .catch(attempt)
      .finally(() => signal.throwIfAborted());
    this.#queue = reply.catch(() => {});
    return reply;
  }

  async #attempt<T>(request: (service: Service) => Promise<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    const { worker, service } = (this.#running ??= this.#start());
    let fail = () => {};
    const failure = new Promise<never>((_, reject) => {
      fail = () => reject(new Error('The engine stopped.'));
    });
    let timer = setTimeout(fail, SILENCE_MS);
    const hurry = () => {
      clearTimeout(timer);
      timer = setTimeout(fail, GRACE_MS);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    signal.addEventListener('abort', hurry);
    try {
      return await Promise.race([failure, request(service)]);
    } catch (error) {
      // A searching worker cannot hear a message, so ending it is the only way to stop its work.
      worker.terminate();
      this.#running = null;
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', hurry);
    }
  }

  #start() {
    const worker = this.#spawn();
    return { worker, service: wrap<Service>(worker) as Service };
  }
}
