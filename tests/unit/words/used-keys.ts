import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import ts from 'typescript';
import { PARTS, readPart } from '../../../scripts/catalogue';

// Imported, it would pass through Vite, which looks for a source map that the package lacks.
const { svelte2tsx } = createRequire(import.meta.url)('svelte2tsx');

/** The app as TypeScript sees it, with each view turned into a module, and some files `replaced`. */
function programOf(replaced) {
  const texts = new Map();
  const read = (file) => [file, readFileSync(`src/${file}`, 'utf8')];
  const files = readdirSync('src', { recursive: true }).filter(
    (file) => /\.(ts|svelte)$/.test(file) && !file.includes('kernel'),
  );
  for (const [file, text] of [...files.map(read), ...Object.entries(replaced)]) {
    const path = resolve('src', file).replaceAll('\\', '/');
    if (!file.endsWith('.svelte')) texts.set(path, text);
    else texts.set(`${path}.ts`, svelte2tsx(text, { filename: path, isTsFile: true }).code);
  }
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const host = Object.assign(ts.createCompilerHost(options), {
    fileExists: (path) => texts.has(path) || ts.sys.fileExists(path),
    readFile: (path) => texts.get(path) ?? ts.sys.readFile(path),
  });
  const shims = ['shims', 'jsx'].map((name) => `node_modules/svelte2tsx/svelte-${name}-v4.d.ts`);
  const program = ts.createProgram([...texts.keys(), ...shims], options, host);
  return { program, sources: [...texts.keys()].map((path) => program.getSourceFile(path)) };
}

const keysByPart = Object.fromEntries(PARTS.map((part) => [part, readPart('en', part)]));

/** Every `PART/KEY` of the catalogue that, by the types of its arguments, no call of a `t` can be given. */
export function unusedKeys(replaced) {
  const { program, sources } = programOf(replaced);
  const checker = program.getTypeChecker();
  const used = new Set();

  /** The keys that a value of this type can be, or can hold as a message's `code`. */
  function keysIn(type) {
    const known = checker.getBaseConstraintOfType(type) ?? type;
    if (known.isUnion()) return known.types.flatMap(keysIn);
    if (known.isStringLiteral()) return [known.value];
    const code = known.getProperty('code');
    return code ? keysIn(checker.getTypeOfSymbol(code)) : [];
  }

  /** The part whose `t` a call is to, under whatever name it was imported. */
  function partCalled({ expression }) {
    const [declaration] = checker.getSymbolAtLocation(expression)?.declarations ?? [];
    const source = ts.findAncestor(declaration, ts.isImportDeclaration)?.moduleSpecifier.text;
    return source?.startsWith('words:') && source.replace('words:', '');
  }

  function noteCall(call) {
    const part = partCalled(call);
    for (const key of part ? keysIn(checker.getTypeAtLocation(call.arguments[0])) : []) {
      used.add(`${[part, 'common', 'core'].find((each) => key in keysByPart[each])}/${key}`);
    }
  }

  /** A message among another's values is put into words with it, by whichever part that has. */
  function noteValues(literal) {
    const allowed = checker.getContextualType(literal)?.getNonNullableType().getStringIndexType();
    if (!allowed?.isUnion() || !allowed.types.some((type) => type.symbol?.name === 'Message'))
      return;
    const values = checker.getTypeAtLocation(literal).getProperties();
    const codes = values.flatMap(
      (value) => checker.getTypeOfSymbol(value).getProperty('code') ?? [],
    );
    for (const key of codes.flatMap((code) => keysIn(checker.getTypeOfSymbol(code)))) {
      for (const part of PARTS) used.add(`${part}/${key}`);
    }
  }

  function visit(node) {
    if (ts.isCallExpression(node)) noteCall(node);
    if (ts.isObjectLiteralExpression(node)) noteValues(node);
    ts.forEachChild(node, visit);
  }

  sources.forEach(visit);
  return PARTS.flatMap((part) =>
    Object.keys(keysByPart[part]).map((key) => `${part}/${key}`),
  ).filter((key) => !used.has(key));
}
