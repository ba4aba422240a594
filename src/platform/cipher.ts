/* A live game's secret gives its topic and its key. Neither can be worked out from the other. */

const NONCE_BYTES = 12;
/** Texts are padded to a multiple of this, so that a length tells little. */
const BLOCK = 128;

const bytesOf = (text: string) => new TextEncoder().encode(text);
const randomBytes = (length: number) => crypto.getRandomValues(new Uint8Array(length));

const toBase64 = (bytes: Uint8Array) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
const fromBase64 = (text: string) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (each) =>
    each.charCodeAt(0),
  );

/** Plain HTTP has no encryption. */
export const canEncrypt = (): boolean => 'subtle' in crypto;

/** 128 random bits, as 22 characters. */
export const newSecret = (): string => toBase64(randomBytes(16));

export interface Cipher {
  readonly topic: string;
  encrypt(text: string): Promise<string>;
  /** Null for anything that was not made with this secret. */
  decrypt(sealed: string): Promise<string | null>;
}

export async function cipherOf(secret: string): Promise<Cipher> {
  const { subtle } = crypto;
  const seed = await subtle.importKey('raw', bytesOf(secret), 'HKDF', false, [
    'deriveBits',
    'deriveKey',
  ]);
  const derive = (use: string) => ({
    name: 'HKDF',
    hash: 'SHA-256',
    salt: new Uint8Array(),
    info: bytesOf(`kalah live ${use}`),
  });
  const [topic, key] = await Promise.all([
    subtle.deriveBits(derive('topic'), seed, 192),
    subtle.deriveKey(derive('key'), seed, { name: 'AES-GCM', length: 256 }, false, [
      'encrypt',
      'decrypt',
    ]),
  ]);

  return {
    topic: toBase64(new Uint8Array(topic)),
    async encrypt(text) {
      const iv = randomBytes(NONCE_BYTES);
      const padded = bytesOf(text.padEnd(BLOCK * Math.ceil(text.length / BLOCK)));
      const sealed = await subtle.encrypt({ name: 'AES-GCM', iv }, key, padded);
      return toBase64(Uint8Array.of(...iv, ...new Uint8Array(sealed)));
    },
    async decrypt(sealed) {
      try {
        const bytes = fromBase64(sealed);
        const [iv, rest] = [bytes.slice(0, NONCE_BYTES), bytes.slice(NONCE_BYTES)];
        return new TextDecoder()
          .decode(await subtle.decrypt({ name: 'AES-GCM', iv }, key, rest))
          .trimEnd();
      } catch {
        return null;
      }
    },
  };
}
