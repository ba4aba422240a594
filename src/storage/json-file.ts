import { accept, refuse, type Result } from '../game/result';
import { LIMITS } from '../game/rules';

export const MAX_DEPTH = 32;

/** Reads JSON as any editor may have saved it: UTF-8 or UTF-16, with or without a byte-order mark. */
export async function readJsonFile(file: Blob): Promise<Result<unknown>> {
  if (file.size > LIMITS.fileMegabytes * 2 ** 20) {
    return refuse('too-big', `The file is larger than the limit of ${LIMITS.fileMegabytes} MB.`);
  }
  let text: string;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Streaming lets a file that was cut mid-character through, to be called cut short below.
    text = new TextDecoder(encodingOf(bytes), { fatal: true })
      .decode(bytes, { stream: true })
      .trim();
  } catch {
    return refuse('not-text', 'The file cannot be read as UTF-8 or UTF-16 text.');
  }
  if (text === '') return refuse('empty', 'The file is empty.');
  if (!/^[{[]/.test(text))
    return refuse('foreign', 'The file is not a Kalah backup: it is not JSON.');
  if (isTooDeep(text, MAX_DEPTH)) {
    return refuse('too-deep', `The file is nested more than ${MAX_DEPTH} levels deep.`);
  }
  try {
    return accept(JSON.parse(text));
  } catch {
    return refuse('damaged', 'The file is cut short or damaged: it is not valid JSON.');
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows in a zero byte even without its mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

export function isTooDeep(json: string, limit: number): boolean {
  let depth = 0;
  let inString = false;
  for (let i = 0; i < json.length && depth <= limit; i++) {
    const character = json[i];
    if (character === '"') inString = !inString;
    else if (inString) i += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > limit;
}
