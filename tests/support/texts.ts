import { gameOfScript } from '../../src/game/text/read';
import { parseText } from '../../src/game/text/script';

/** The two steps by which the app reads a text. `rules` are for one that names none. */
export function readText(text, rules) {
  const script = parseText(text);
  const read = script.ok ? gameOfScript(script.value, rules) : script;
  return read.ok ? { ok: true, value: { game: read.value.game, notes: read.value.notes } } : read;
}
