import { perft } from '../../src/game/perft';
import { evenStart } from '../../src/game/position';
import { vectors } from '../support/vectors';
import { ms, report, timed } from './report';

export default async function () {
  for (const vector of vectors('perft')) {
    const [time, count] = await timed(() => perft(evenStart(vector), vector.rule, 10));
    const what = `move sequences to depth 10, ${vector.rule}, ${vector.stones} stones`;
    report(what, `${count} in ${ms(time)}`, String(vector.counts[9]), count === vector.counts[9]);
  }
}
