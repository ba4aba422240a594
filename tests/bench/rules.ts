import { evenStart } from '../../src/game/position';
import { perft } from '../../src/game/tactics';
import { under } from '../support/games';
import { vectors } from '../support/vectors';
import { ms, report, timed } from './report';

export default async function () {
  for (const { rule, counts, ...size } of vectors('perft')) {
    const depth = Math.min(10, counts.length);
    const [time, count] = await timed(() => perft(under(rule, evenStart(size)), depth));
    const what = `move sequences to depth ${depth}, ${rule}, ${size.stones} stones`;
    report(what, `${count} in ${ms(time)}`, String(counts[depth - 1]), count === counts[depth - 1]);
  }
}
