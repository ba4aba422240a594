import { chooserFor, playGame } from '../../scripts/matches/round-robin';
import { newPerson, nextGameOf } from '../../src/game/people';
import { computer } from '../../src/game/player';
import { careerOf, suggestionFor } from '../../src/game/rating';
import { ratingsUnder } from '../../src/game/matchmaking';
import { newRecord } from '../../src/game/record';
import { DEFAULT_RULES } from '../../src/game/rules';
import { gameFrom } from '../../src/game/setup';

export const KALAH = { rules: DEFAULT_RULES, randomStart: false };

/** A scripted person, with the games that they have finished against the computer. */
export function climber(details = {}, terms = KALAH) {
  const person = { ...newPerson('me', [], () => 0), ...details };
  const people = { find: (id) => (id === person.id ? person : undefined) };
  const games = [];
  const career = () => careerOf(games, person.id, people);
  const next = () => suggestionFor(career(), terms.rules) ?? nextGameOf(person);

  /** Notes a result. It is of the suggested game, but for `changes`. */
  function score(points, { helped = false, at = games.length, start, ...changes } = {}) {
    const suggested = 'opponent' in changes && 'seat' in changes ? {} : next();
    const { opponent, ...setup } = { ...terms, randomStart: false, ...suggested, ...changes };
    const near = { kind: 'person', person: person.id, name: null, helped };
    const game = gameFrom({ ...setup, near, far: computer(opponent) }, () => 0);
    const stamp = { updatedAt: at, order: games.length };
    const record = newRecord({ ...game, start: start ?? game.start }, `g${games.length}`, stamp);
    const winner = points === 0.5 ? 'draw' : points ? setup.seat : 1 - setup.seat;
    games.push({ record, outcome: { winner } });
    return points;
  }

  return {
    games,
    career,
    next,
    score,
    rating: () => career().course.at(-1)?.rating,

    /** Plays the suggested game as a stand-in would, and gives the points. */
    playAs(standIn, random) {
      const { opponent, seat } = next();
      const pair = [chooserOf(standIn), chooserFor(opponent)];
      const south = playGame(seat === 0 ? pair : pair.toReversed(), terms, random);
      return score(seat === 0 ? south : 1 - south);
    },

    /** Draws the suggested game's result by Elo's odds for somebody of this strength. */
    playAt(strength, random) {
      const gap = ratingsUnder(terms.rules)[next().opponent] - strength;
      return score(Number(random() < 1 / (1 + 10 ** (gap / 400))));
    },
  };
}

export const chooserOf =
  (standIn) =>
  ({ position, variant }, random) =>
    standIn.choose(position, variant.name, random);
