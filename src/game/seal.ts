import { hashText } from './random';
import { accept, refuse, type Result } from './result';

/*
 * A shared link starts with a seal: the length and a digest of the rest of its query. The length sheds
 * whatever a chat glues to the end, and the digest shows any other change.
 */

/** Browsers and chats differ in which characters they escape, so one spelling is measured. */
const respell = (query: string) => String(new URLSearchParams(query));

const sealOf = (body: string) =>
  `${body.length.toString(36)}-${hashText(body).toString(36).padStart(7, '0')}`;

export const seal = (query: string): string => `seal=${sealOf(respell(query))}&${query}`;

const decodeAscii = (text: string) =>
  text.replace(/%[0-7][\da-f]/gi, (escape) => decodeURIComponent(escape));

/** Undoes what a redirect or a web page does to a whole query. */
export function unescapeQuery(query: string): string {
  // Beside an escaped link, a bare & starts the redirect's own parameters.
  while (/^\w+%(25){0,3}3D/i.test(query)) query = decodeAscii(query.split('&')[0]!);
  return query.replace(/&(amp(;|%3B))+/gi, '&');
}

/** Whether a query has a seal, or was cut inside the seal's own name. */
export const isSealed = (query: string): boolean =>
  /(^|&)seal=|^s(e(al?)?)?(?![a-z\d=&])/i.test(query);

/** A query as it was sent. One with no seal is taken at its word. */
export function unseal(received: string): Result<string, 'link.damaged'> {
  const query = unescapeQuery(received);
  if (!isSealed(query)) return accept(query);
  const [, given, length = '', rest = ''] = /^seal=((\w+)-\w{7})&?(.*)/s.exec(query) ?? [];
  const body = respell(rest).slice(0, parseInt(length, 36));
  return sealOf(body) === given ? accept(body) : refuse('link.damaged');
}
