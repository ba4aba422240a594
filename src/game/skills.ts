import type { Reason } from './faults';

/** The skills that lessons and puzzles train. */
export const SKILLS = ['defending', 'capturing', 'chains', 'holding'] as const;
export type Skill = (typeof SKILLS)[number];

/** The skill that most of these faults lacked, with how many did. */
export function weakestOf(
  kinds: readonly (string | null)[],
): { skill: Skill; count: number } | undefined {
  const weakest = SKILLS.map((skill) => ({
    skill,
    count: kinds.filter((kind) => kind === skill).length,
  })).reduce((a, b) => (b.count > a.count ? b : a));
  return weakest.count > 0 ? weakest : undefined;
}

/** For each reason: the skill that was lacking, what it comes to in a few words, and whether it shows only after the reply. */
export const ABOUT_REASON = {
  'leaves-open': { skill: 'defending', gist: 'open' },
  'loses-later': { skill: 'defending', gist: 'open-later', isLater: true },
  'misses-capture': { skill: 'capturing', gist: 'capture' },
  'misses-later': { skill: 'capturing', gist: 'capture', isLater: true },
  'breaks-chain': { skill: 'chains', gist: 'own-chain' },
  'misses-extra-moves': { skill: 'chains', gist: 'own-chain' },
  'loses-extra-moves': { skill: 'chains', gist: 'own-chain', isLater: true },
  'gives-chain': { skill: 'chains', gist: 'their-chain' },
  'gives-extra-moves': { skill: 'chains', gist: 'their-chain', isLater: true },
  'allows-sweep': { skill: 'holding', gist: 'sweep' },
  'runs-out': { skill: 'holding', gist: 'sweep', isLater: true },
  feeds: { skill: 'holding', gist: 'across' },
  'spends-hoard': { skill: 'holding', gist: 'across' },
  'hands-over': { skill: 'holding', gist: 'across' },
} as const satisfies Record<Reason, { skill: Skill; gist: string; isLater?: true }>;
