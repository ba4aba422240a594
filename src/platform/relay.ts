import * as v from 'valibot';

/* The two requests that live play makes of an ntfy server. */

/** The longest message that the relay takes, in bytes. */
const MAX_MESSAGE = 4095;
/** A message and all that the relay says about it fit in a line of this length. */
const MAX_LINE = 4 * MAX_MESSAGE;

const ANONYMOUS = {
  credentials: 'omit',
  referrerPolicy: 'no-referrer',
  cache: 'no-store',
} as const;

/** `busy` is over its limit. */
export type RelayTrouble = 'down' | 'busy' | 'refused';

const troubleOf = ({ status }: Response): RelayTrouble =>
  status === 429 ? 'busy' : status >= 400 && status < 500 ? 'refused' : 'down';

/** Gives why the relay did not take the message, or null if it did. */
export async function publish(
  relay: string,
  topic: string,
  body: string,
  signal: AbortSignal,
): Promise<RelayTrouble | null> {
  if (body.length > MAX_MESSAGE) return 'refused';
  // Unless it is told not to, the relay passes messages on to Firebase. `keepalive` outlasts a closed page.
  return fetch(`${relay}/${topic}?firebase=no`, {
    ...ANONYMOUS,
    method: 'POST',
    body,
    keepalive: true,
    signal,
  }).then(
    (response) => (response.ok ? null : troubleOf(response)),
    () => 'down',
  );
}

const opening = v.object({ event: v.literal('open'), time: v.number() });
const message = v.object({
  event: v.literal('message'),
  time: v.number(),
  topic: v.string(),
  message: v.pipe(v.string(), v.maxLength(MAX_MESSAGE)),
});

export interface Heard {
  topic: string;
  text: string;
  /** Whether it was sent since the connection opened, by the relay's own clock. */
  isNew: boolean;
}

/** Hears of each line that the relay sends, with the message if it holds one. */
type Listener = (heard?: Heard) => void;

/**
 * Hears all that the topics hold and then whatever comes, and gives why that ended. An EventSource
 * could not tell a relay that is over its limit from one that is down.
 */
export async function subscribe(
  relay: string,
  topics: readonly string[],
  online: Listener,
  signal: AbortSignal,
): Promise<RelayTrouble> {
  try {
    const response = await fetch(`${relay}/${topics}/json?since=all`, { ...ANONYMOUS, signal });
    if (!response.ok) return troubleOf(response);
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    let openedAt = Infinity;
    for (let rest = '', read; !(read = await reader.read()).done && !signal.aborted;) {
      const lines = (rest + read.value).split('\n');
      rest = lines.pop()!.slice(0, MAX_LINE);
      for (const line of lines) {
        const sent: unknown = line.length < MAX_LINE && JSON.parse(line);
        if (v.is(opening, sent)) openedAt = sent.time;
        if (!v.is(message, sent)) online();
        else online({ topic: sent.topic, text: sent.message, isNew: sent.time >= openedAt });
      }
    }
  } catch {
    // A lost connection, or a line that is no JSON, ends it as a closed one does.
  }
  return 'down';
}
