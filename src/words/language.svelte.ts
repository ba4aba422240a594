import catalogues from 'words:languages';
import { translator, type Compiled } from './catalogue';

export type Catalogue = Record<string, Record<string, Compiled>>;

/** Whatever shows words follows this, so a new language needs no reload. */
let current = $state.raw({ language: '', isWhole: false, parts: {} as Catalogue });
let queue = Promise.resolve();

export const LANGUAGES = Object.keys(catalogues);

export const language = (): string => current.language;

/** The first of some tags, such as `pt-BR`, that the app has. */
export const firstKnown = (tags: readonly string[]): string =>
  tags.map((tag) => tag.split('-')[0]!.toLowerCase()).find((each) => LANGUAGES.includes(each)) ??
  'en';

/** Loads a language's core, and its rest once that has been wanted. A failure changes nothing. */
export function setLanguage(chosen?: string, wantsRest?: boolean): Promise<void> {
  const loading = queue.then(async () => {
    const [language, isWhole] = [chosen ?? current.language, wantsRest ?? current.isWhole];
    if (language === current.language && isWhole === current.isWhole) return;
    const core = await catalogues[language]!();
    const rest = isWhole ? await core.rest() : core;
    current = { language, isWhole, parts: { ...core.default, ...rest.default } };
  });
  queue = loading.catch(() => {});
  return loading;
}

/** For the first load's code, before it says something that is not in `core`. */
export const loadAllWords = (): Promise<void> => setLanguage(undefined, true);

/** For code that is loaded on demand, which may use any part. */
export const withWords = async <T>(loading: Promise<T>): Promise<T> =>
  (await Promise.all([loading, loadAllWords()]))[0];

export const translatorOf = (part: string) =>
  translator((code) => {
    const { parts } = current;
    return parts[part]![code] ?? parts.common?.[code] ?? parts.core![code]!;
  });

export const listOf = (items: readonly unknown[]): string =>
  new Intl.ListFormat(current.language, { style: 'narrow' }).format(items.map(String));
