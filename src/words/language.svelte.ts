import catalogues from 'words:languages';
import { translator, type Compiled } from './catalogue';

export type Parts = Record<string, Record<string, Compiled>>;

/** Whatever shows words follows this, so a new language needs no reload. */
let spoken = $state.raw({ language: '', isWhole: false, parts: {} as Parts });
let queue = Promise.resolve();

export const LANGUAGES = Object.keys(catalogues);

export const language = (): string => spoken.language;

/** The first of some tags, such as `pt-BR`, that the app has. */
export const firstKnown = (tags: readonly string[]): string =>
  tags.map((tag) => tag.split('-')[0]!.toLowerCase()).find((each) => LANGUAGES.includes(each)) ??
  'en';

/** Loads a language's core, and its rest once that has been wanted. A failure changes nothing. */
export function speak(chosen?: string, wantsRest?: boolean): Promise<void> {
  const loading = queue.then(async () => {
    const [language, isWhole] = [chosen ?? spoken.language, wantsRest ?? spoken.isWhole];
    if (language === spoken.language && isWhole === spoken.isWhole) return;
    const core = await catalogues[language]!();
    const rest = isWhole ? await core.rest() : core;
    spoken = { language, isWhole, parts: { ...core.default, ...rest.default } };
  });
  queue = loading.catch(() => {});
  return loading;
}

/** For code that is loaded on demand, which may use any part. */
export const withWords = async <T>(loading: Promise<T>): Promise<T> =>
  (await Promise.all([loading, speak(undefined, true)]))[0];

export const translatorOf = (part: string) =>
  translator((code) => {
    const { parts } = spoken;
    return parts[part]![code] ?? parts.common?.[code] ?? parts.core![code]!;
  });

export const listOf = (items: readonly unknown[]): string =>
  new Intl.ListFormat(spoken.language, { style: 'narrow' }).format(items.map(String));
