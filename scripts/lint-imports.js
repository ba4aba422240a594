// An ESLint rule that holds the direction of imports in `src/`, and refuses cycles, of types too.
// dependency-cruiser and eslint-plugin-import-x both miss a type that a Svelte file imports.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/** A folder may import only from the rows below its own. */
const LAYERS = [
  ['features'],
  ['board'],
  ['app'],
  ['words', 'storage', 'engine', 'platform'],
  ['game'],
];
/** @param {string} folder */
const depthOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

const SOURCE = resolve(import.meta.dirname, '../src');

/** @param {string} from @param {string} name */
function fileOf(from, name) {
  if (name.startsWith('words:')) return join(SOURCE, 'words/catalogue.ts');
  const path = resolve(dirname(from), name);
  const candidates = name.startsWith('.') ? [`${path}.ts`, path, join(path, 'index.ts')] : [];
  return candidates.find((file) => existsSync(file) && statSync(file).isFile());
}

/** @param {string} file @param {string} [text] */
function importsOf(file, text = readFileSync(file, 'utf8')) {
  // TypeScript's scanner loses its way in markup, where only dynamic imports can be.
  const script = file.endsWith('.svelte') ? text.slice(0, text.lastIndexOf('</script>')) : text;
  const inMarkup = [...text.slice(script.length).matchAll(/import\('([^']+)'\)/g)].map((match) => ({
    fileName: /** @type {string} */ (match[1]),
    pos: script.length + match.index,
  }));
  const unwrapped = script.replace(/<\/?script(?:"[^"]*"|[^>"])*>/g, (tag) =>
    ' '.repeat(tag.length),
  );
  return [...ts.preProcessFile(unwrapped).importedFiles, ...inMarkup].flatMap(
    ({ fileName, pos }) => {
      const target = fileOf(file, fileName);
      return target ? [{ target, pos }] : [];
    },
  );
}

/** @param {string} from @param {string} to */
function wrongDirection(from, to) {
  const [layer = '', feature] = relative(SOURCE, from).split(sep);
  const [other = '', otherFeature, file] = relative(SOURCE, to).split(sep);
  if (feature === undefined) return null;
  if (layer === other) {
    const isPrivate = layer === 'features' && feature !== otherFeature && file !== 'index.ts';
    return isPrivate ? `Reach features/${otherFeature} through a route or its index.ts.` : null;
  }
  return depthOf(other) > depthOf(layer) ? null : `${layer}/ may not import from ${other}.`;
}

/** @type {Map<string, { changed: number, targets: string[] }>} */
const known = new Map();

/** @param {string} from @param {string} goal @param {Set<string>} seen @returns {string[] | undefined} */
function pathBetween(from, goal, seen) {
  if (from === goal) return [goal];
  if (seen.has(from) || !/\.(ts|svelte)$/.test(from)) return undefined;
  seen.add(from);
  const changed = statSync(from).mtimeMs;
  if (known.get(from)?.changed !== changed) {
    known.set(from, { changed, targets: importsOf(from).map(({ target }) => target) });
  }
  for (const target of known.get(from)?.targets ?? []) {
    const rest = pathBetween(target, goal, seen);
    if (rest) return [from, ...rest];
  }
}

/** @type {import('eslint').Rule.RuleModule} */
export default {
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const seen = new Set();
      for (const { target, pos } of importsOf(filename, sourceCode.text)) {
        const cycle = pathBetween(target, filename, seen)?.map((file) => relative(SOURCE, file));
        const message =
          wrongDirection(filename, target) ?? (cycle && `A cycle: ${cycle.join(' → ')}.`);
        if (message) report({ loc: sourceCode.getLocFromIndex(pos), message });
      }
    },
  }),
};
