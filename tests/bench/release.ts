import { writeGameObject } from '../../scripts/game-object';
import { played } from '../support/games';
import { DRAWN_STARTS, vectors } from '../support/vectors';
import { compareSolving } from './engine';

export default async function ({ release }) {
  if (!release)
    return console.log('  Left out: give --release PATH, a checkout of b48080b after npm ci.');
  const engine = `cd "${release}" && npm run -s engine`;
  const drawn = DRAWN_STARTS.map((board) => ({
    rule: 'capture-always',
    game: writeGameObject(played(`board=${board}`)),
    values: [0],
  }));
  await compareSolving('four drawn 48-stone starts', engine, drawn, 1.5);
  await compareSolving('the positions of solved.jsonl', engine, vectors('solved'));
}
