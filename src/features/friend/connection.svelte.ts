import type { Clock } from '../../game/clock';
import { publish, subscribe, type Heard, type RelayTrouble } from '../../platform/relay';

/** The pauses between tries. The relay allows an address one request in five seconds, once its first 60 are spent. */
const RETRY_MS = [1000, 2000, 5000, 10_000, 20_000, 30_000];
/** The relay sends a line every 45 seconds. A phone can end a connection without a word. */
const SILENCE_MS = 100_000;
const ANSWER_MS = 10_000;
/** The relay does not say where what it held ends, so a pause this long is taken for that. */
const CAUGHT_UP_MS = 1000;

export const retryAfter = (failures: number): number => RETRY_MS[failures] ?? RETRY_MS.at(-1)!;

interface Listener {
  /** All that the relay holds is about to come again. */
  onopen(): void;
  onmessage(heard: Heard): void;
  oncaughtup(): void;
}

/** The one connection to the relay, for every live game. It is made again whenever it ends. */
export class Connection {
  state = $state<'closed' | 'opening' | 'open' | RelayTrouble>('closed');
  /** Whether all that the relay held has come. */
  isCaughtUp = false;

  readonly #relay: string;
  readonly #clock: Clock;
  readonly #listener: Listener;
  #topics: readonly string[] = [];
  #request = new AbortController();
  #failures = 0;
  #lines = 0;
  #cancel = { deadline: () => {}, catchUp: () => {} };

  constructor(relay: string, clock: Clock, listener: Listener) {
    this.#relay = relay;
    this.#clock = clock;
    this.#listener = listener;
  }

  /** With no topics, nothing is asked of the relay. */
  follow(topics: readonly string[]): void {
    if (String(topics) === String(this.#topics)) return;
    this.#topics = topics;
    this.renew();
  }

  renew(): void {
    this.#end();
    this.#failures = 0;
    this.state = this.#topics.length > 0 ? 'opening' : 'closed';
    if (this.state === 'opening') this.#open();
  }

  /** Gives why the relay did not take the message, or null if it did. */
  async publish(topic: string, text: string): Promise<RelayTrouble | null> {
    const [request, lines] = [new AbortController(), this.#lines];
    const cancel = this.#clock.after(ANSWER_MS, () => request.abort());
    const trouble = await publish(this.#relay, topic, text, request.signal).finally(cancel);
    // A message comes back to its sender too, unless the connection is dead.
    if (!trouble && this.state === 'open' && lines === this.#lines) this.#expectLine(ANSWER_MS);
    return trouble;
  }

  #open(): void {
    const { signal } = (this.#request = new AbortController());
    this.#expectLine(ANSWER_MS);
    void subscribe(this.#relay, this.#topics, this.#hear, signal).then(
      (trouble) => signal.aborted || this.#fail(trouble),
    );
  }

  readonly #hear = (heard?: Heard): void => {
    if (this.state !== 'open') this.#listener.onopen();
    this.state = 'open';
    this.#lines++;
    this.#expectLine(SILENCE_MS);
    if (heard) this.#listener.onmessage(heard);
    if (this.isCaughtUp) return void (this.#failures = 0);
    this.#cancel.catchUp();
    this.#cancel.catchUp = this.#clock.after(CAUGHT_UP_MS, () => {
      this.isCaughtUp = true;
      this.#listener.oncaughtup();
    });
  };

  #expectLine(ms: number): void {
    this.#cancel.deadline();
    this.#cancel.deadline = this.#clock.after(ms, () => this.#fail('down'));
  }

  #fail(trouble: RelayTrouble): void {
    this.#end();
    this.state = trouble;
    this.#cancel.deadline = this.#clock.after(retryAfter(this.#failures++), () => this.#open());
  }

  #end(): void {
    this.#request.abort();
    this.#cancel.deadline();
    this.#cancel.catchUp();
    this.isCaughtUp = false;
  }
}
