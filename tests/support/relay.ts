import { onTestFinished, vi } from 'vitest';
import { liveOf } from '../../src/features/friend/live.svelte';
import { cipherOf } from '../../src/platform/cipher';
import { testApp } from './fakes';

export const SECRET = 'AAAAAAAAAAAAAAAAAAAAAA';

let working = 0;
for (const name of ['importKey', 'deriveBits', 'deriveKey', 'encrypt', 'decrypt']) {
  const real = crypto.subtle[name].bind(crypto.subtle);
  crypto.subtle[name] = (...values) => (working++, real(...values).finally(() => working--));
}

/** Waits until all that can happen without time passing has happened. */
export async function quiet() {
  for (let idle = 0; idle < 3; idle = working > 0 ? 0 : idle + 1) await new Promise(setImmediate);
}

/**
 * Takes the place of the network, as an ntfy server would answer. Each device has a host of its own.
 * `fate` says what becomes of a request: `down`, `busy`, or for a message `dropped`, `unanswered`, `late` or `twice`.
 */
export function standInRelay() {
  const streams = new Set();
  // A relay counts whole seconds, so what follows an opening often has the opening's own time.
  let time = 0;
  const relay = {
    fate: () => 'fine',
    requests: [],
    held: [],
    late: [],
    deliver(topic, message) {
      const line = { event: 'message', time, topic, message };
      relay.held.push(line);
      for (const stream of streams) if (stream.topics.includes(topic)) stream.send(line);
    },
    /** Ends a host's connections, or lets them die in silence. */
    cut(host, { silently = false } = {}) {
      for (const stream of streams) {
        if (stream.host !== host) continue;
        streams.delete(stream);
        if (!silently) stream.close();
      }
    },
    /** Says something with the secret, as a friend's app could. */
    async forge(text, secret = SECRET) {
      const { topic, encrypt } = await cipherOf(secret);
      relay.deliver(topic, await encrypt(text));
      await quiet();
    },
  };

  function listen(host, topics, signal) {
    const start = (controller) => {
      const send = (line) => controller.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
      const stream = { host, topics, send, close: () => controller.close() };
      streams.add(stream);
      signal.addEventListener('abort', () => streams.delete(stream) && stream.close());
      send({ event: 'open', time: ++time });
      relay.held.filter(({ topic }) => topics.includes(topic)).forEach(send);
    };
    return new Response(new ReadableStream({ start }));
  }

  vi.stubGlobal('fetch', async (url, { method = 'GET', body, signal }) => {
    const { host, pathname } = new URL(url);
    const topic = pathname.split('/')[1];
    const fate = relay.fate(host, method);
    relay.requests.push({ host, method, url, body });
    if (fate === 'down') throw new TypeError('Failed to fetch');
    if (fate === 'busy') return new Response('', { status: 429 });
    if (method === 'GET') return listen(host, topic.split(','), signal);
    if (fate === 'late') relay.late.push([topic, body]);
    else if (fate !== 'dropped') relay.deliver(topic, body);
    if (fate === 'twice') relay.deliver(topic, body);
    if (fate === 'unanswered') throw new TypeError('Failed to fetch');
    return new Response('{}');
  });
  onTestFinished(() => vi.unstubAllGlobals());
  return relay;
}

/** Gives an app its live play. */
function withLive(device) {
  const live = liveOf(device.app.services, device.store);
  return { ...device, live, status: () => live.statusOf(device.game.record) };
}

/** A device whose person has this name, which is also its host at the stand-in. */
export function liveDevice(name, overrides = {}) {
  const device = testApp({ relay: `http://${name.toLowerCase()}`, ...overrides });
  if (!overrides.storage) device.people.describe(device.people.current.id, { name });
  return withLive(device);
}

/** Lets this much time pass on each of the devices. */
export async function pass(ms, ...devices) {
  for (let left = ms; left > 0; left -= 1000) {
    await quiet();
    for (const { clock } of devices) clock.jump(Math.min(left, 1000));
  }
  await quiet();
}
