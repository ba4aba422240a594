import type { Skill } from '../../game/faults';
import { personOf } from '../../game/player';
import { playersHere } from '../../game/record';
import type { Insight } from '../../storage/reviews';
import type { ListedGame } from '../../storage/slots';

const SKILLS: readonly Skill[] = ['defending', 'capturing', 'chains', 'holding'];

export interface Accuracy {
  /** Null for those who gave no name. */
  name: string | null;
  /** Of each reviewed game, oldest first. */
  games: { accuracy: number; at: number }[];
  /** The skill that most of their faults lacked, with how many did. */
  weakest?: { skill: Skill; count: number };
}

/** What the reviews of finished games say of each person who plays on this device. */
export function accuracyByPerson(
  games: readonly ListedGame[],
  insights: ReadonlyMap<string, Insight>,
): Accuracy[] {
  const people = new Map<string | null, Accuracy & { kinds: (string | null)[] }>();
  const reviewed = games.filter(
    ({ key, record, outcome }) =>
      record.kind === 'played' &&
      outcome.winner !== null &&
      insights.get(key)?.moves === record.moves,
  );
  for (const { key, record } of reviewed.sort((a, b) => a.record.order - b.record.order)) {
    const { accuracy, faults } = insights.get(key)!;
    for (const player of playersHere(record).filter((each) => accuracy[each] !== null)) {
      const profile = record.players[player];
      const person = people.get(personOf(profile)) ?? { name: profile.name, games: [], kinds: [] };
      people.set(personOf(profile), person);
      person.games.push({ accuracy: accuracy[player]!, at: record.updatedAt });
      person.kinds.push(
        ...faults.filter((fault) => fault.player === player).map(({ kind }) => kind),
      );
    }
  }
  return [...people.values()].map(({ kinds, ...person }) => {
    const counts = SKILLS.map((skill) => ({
      skill,
      count: kinds.filter((kind) => kind === skill).length,
    }));
    const weakest = counts.reduce((a, b) => (b.count > a.count ? b : a));
    return { ...person, weakest: weakest.count > 0 ? weakest : undefined };
  });
}
