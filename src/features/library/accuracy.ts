import { weakestOf, type Skill } from '../../game/skills';
import type { Directory } from '../../game/people';
import type { PersonId } from '../../game/player';
import { finishedBy } from '../../game/standings';
import type { Insight } from '../../storage/reviews';
import type { ListedGame } from '../../storage/slots';

export interface Accuracy {
  /** Of each reviewed game, oldest first. */
  games: { accuracy: number; at: number }[];
  /** The skill that most of their faults lacked, with how many did. */
  weakest?: { skill: Skill; count: number };
}

/** What the reviews of a person's finished games say of them. */
export function accuracyOf(
  games: readonly ListedGame[],
  insights: ReadonlyMap<string, Insight>,
  id: PersonId,
  people: Directory,
): Accuracy {
  const reviewed = finishedBy(games, id, people).flatMap(({ game: { key, record }, player }) => {
    const insight = insights.get(key);
    const accuracy = insight?.moves === record.moves ? insight.accuracy[player] : null;
    const faults = insight?.faults.filter((fault) => fault.player === player) ?? [];
    return accuracy === null ? [] : { accuracy, at: record.updatedAt, faults };
  });
  const kinds = reviewed.flatMap(({ faults }) => faults.map(({ kind }) => kind));
  return { games: reviewed, weakest: weakestOf(kinds) };
}
