/*
 * Each language's catalogue comes in parts, `LANGUAGE/PART.json`. The module `words:PART` has a `t` for
 * that part's keys and those of `core` and `common`. Only `core` is in the first load.
 */
declare module 'words:languages' {
  type Chunk = { default: import('./language.svelte').Catalogue };
  const catalogues: Record<string, () => Promise<Chunk & { rest(): Promise<Chunk> }>>;
  export default catalogues;
}
type Words<Part, Common = typeof import('./en/common.json')> = import('./catalogue').Translate<
  Extract<keyof Part | keyof typeof import('./en/core.json') | keyof Common, string>
>;
declare module 'words:core' {
  export const t: Words<unknown, unknown>;
}
declare module 'words:common' {
  export const t: Words<unknown>;
}
declare module 'words:faults' {
  export const t: Words<typeof import('./en/faults.json')>;
}
declare module 'words:menu' {
  export const t: Words<typeof import('./en/menu.json')>;
}
declare module 'words:people' {
  export const t: Words<typeof import('./en/people.json')>;
}
declare module 'words:setup' {
  export const t: Words<typeof import('./en/setup.json')>;
}
declare module 'words:opponents' {
  export const t: Words<typeof import('./en/opponents.json')>;
}
declare module 'words:share' {
  export const t: Words<typeof import('./en/share.json')>;
}
declare module 'words:friend' {
  export const t: Words<typeof import('./en/friend.json')>;
}
declare module 'words:library' {
  export const t: Words<typeof import('./en/library.json')>;
}
declare module 'words:coach' {
  export const t: Words<typeof import('./en/coach.json')>;
}
declare module 'words:review' {
  export const t: Words<typeof import('./en/review.json')>;
}
declare module 'words:solve' {
  export const t: Words<typeof import('./en/solve.json')>;
}
declare module 'words:study' {
  export const t: Words<typeof import('./en/study.json')>;
}
declare module 'words:learn' {
  export const t: Words<typeof import('./en/learn.json')>;
}
declare module 'words:settings' {
  export const t: Words<typeof import('./en/settings.json')>;
}
