import type { Plugin } from 'vite';

/** The relay that `RELAY_URL` names, with no slash at its end. Empty for a build without live play. */
export function relayAddress(given = process.env.RELAY_URL ?? 'https://ntfy.sh'): string {
  if (given.trim() === '') return '';
  const url = URL.parse(given);
  // The address goes into the page's policy, where other characters have a meaning.
  if (!url || !/^https?:\/\/[\w.:-]+(\/[\w./~-]*)?$/.test(url.href))
    throw new Error(
      `RELAY_URL must be an address such as https://ntfy.example.org, or empty, not “${given}”.`,
    );
  return url.href.replace(/\/+$/, '');
}

export const relay: Plugin = {
  name: 'relay',
  config: () => ({ define: { 'import.meta.env.RELAY_URL': JSON.stringify(relayAddress()) } }),
};
