import { evenStart } from '../../src/game/position';
import { variantOf } from '../../src/game/variant';
import { vectors } from '../support/vectors';
import { ms, report, timed } from './report';

export default async function () {
  for (const vector of vectors('perft')) {
    const [time, count] = await timed(() => variantOf(vector.rule).perft(evenStart(vector), 10));
    const what = `move sequences to depth 10, ${vector.rule}, ${vector.stones} stones`;
    report(what, `${count} in ${ms(time)}`, String(vector.counts[9]), count === vector.counts[9]);
  }
}
