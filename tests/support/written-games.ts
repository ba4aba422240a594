/* The ways in which people write a game down. Each form takes its turns: lists of pits from 1. */

export function turnsOf({ steps }) {
  const turns = [];
  steps.forEach(({ player, move }, i) => {
    if (player !== steps[i - 1]?.player) turns.push([]);
    turns.at(-1).push(move.pit + 1);
  });
  return turns;
}

const inTwos = (items) => items.flatMap((_, i) => (i % 2 ? [] : [items.slice(i, i + 2)]));
const words = (turns, joiner = '-') => turns.map((turn) => turn.join(joiner));
const rows = (items, write, end = '\n') => items.map((item, i) => write(i + 1, item)).join(end);
const pairs =
  (write, { end, joiner } = {}) =>
  (turns) =>
    rows(inTwos(words(turns, joiner)), (n, pair) => write(n, pair.join(' '), pair), end);
const bySeat = (write) => (turns) => turns.map((turn, i) => turn.map((pit) => write(pit, i % 2)));
const labelled = (names, write, end) => (turns) =>
  rows(words(turns, ', '), (n, turn) => write(names[(n - 1) % 2], turn, n), end);
const NAMES = ['Ana', 'Luis'];
const chat = labelled(NAMES, (name, turn) => `${name}: ${turn}`);
const byMove = (write) => (turns) =>
  rows(bySeat((pit, seat) => [pit, seat])(turns).flat(), (n, [pit, seat]) => write(pit, seat, n));
const counted = (turns) => rows(turns.flat(), (n) => n, '\t');
const inScript = (zero, form) => (turns) =>
  form(turns).replace(/\d/g, (digit) => String.fromCodePoint(zero.codePointAt(0) + Number(digit)));

const spaced = (turns) => turns.flat().join(' ');
const dotted = pairs((n, pair) => `${n}. ${pair}`);
const tabbed = pairs((n, _, pair) => [n, ...pair].join('\t'));
const cased = bySeat((pit, seat) => (seat ? 'abcdef' : 'ABCDEF')[pit - 1]);

/** Forms that leave no room for doubt. */
export const PLAIN_FORMS = {
  spaces: spaced,
  commas: (turns) => `${turns.flat().join(', ')}.`,
  hyphens: (turns) => turns.flat().join('-'),
  lines: (turns) => turns.flat().join('\r\n'),
  run: (turns) => turns.flat().join(''),
  turns: (turns) => words(turns).join(' '),
  'turn words': (turns) => words(turns, '').join(' '),
  'round the board': (turns) => words(bySeat((pit, seat) => pit + 7 * seat)(turns)).join(' '),
  'letters by case': (turns) => words(cased(turns), '').join(' '),
  'letters A to L': (turns) =>
    words(bySeat((pit, seat) => 'ABCDEFGHIJKL'[pit - 1 + 6 * seat])(turns), '').join(' '),
  'numbered letters': (turns) => dotted(cased(turns)),
  'rows with dots': dotted,
  'rows on one line': pairs((n, pair) => `${n}.${pair}`, { end: ' ' }),
  'rows as sentences': pairs((n, _, pair) => `${n}. ${pair.join(', ')}.`),
  'rows with brackets': pairs((n, pair) => `${n}) ${pair}`, { joiner: ',' }),
  'rows in brackets': pairs((n, pair) => `(${n}) ${pair}`),
  'rows with dashes': pairs((n, pair) => `${n}- ${pair}`),
  'rows with signs': pairs((n, pair) => `#${n} ${pair}`),
  'rows with words': pairs((n, pair) => `Siirto ${n}: ${pair}`),
  'rows in Japanese': pairs((n, pair) => `第${n}手 ${pair}`),
  'rows in German': pairs((n, pair) => `${n}. Zug: ${pair}`),
  'rows in Arabic': inScript(
    '٠',
    pairs((n, pair) => `النقلة ${n}: ${pair}`),
  ),
  'numbered moves': (turns) => rows(turns.flat(), (n, pit) => `${n}. ${pit}`),
  'numbered twos': (turns) => rows(inTwos(turns.flat()), (n, two) => `${n}. ${two.join(' ')}`),
  markdown: (turns) =>
    `| # | Ana | Luis |\n|---|---|---|\n${pairs((n, _, [a, b = '']) => `| ${n} | ${a} | ${b} |`)(turns)}`,
  csv: (turns) => `Nr,Ana,Luis\n${pairs((n, _, [a, b = '']) => `${n},${a},${b}`)(turns)}`,
  names: labelled(['Ana', 'Dad'], (name, turn) => `${name}: ${turn}`),
  'numbered names': labelled(['Юля', 'Лев'], (name, turn, n) => `${n}. ${name} — ${turn}`),
  'numbered players': labelled(['Player 1', 'Player 2'], (name, turn) => `${name}: ${turn}`),
  'names on one line': labelled(['South', 'North'], (name, turn) => `${name} ${turn}`, '; '),
  chat: labelled(['Ana', 'Bo'], (name, turn, n) => `[3/4/24, 12:${10 + n}] ${name}: ${turn}`),
  Devanagari: inScript('०', dotted),
  'title and result': (turns) => `Ana vs Bo, 2024-05-01\n\n${spaced(turns)}\n\nGana Ana, 25–23`,
  'a sender above each turn': labelled(
    NAMES,
    (name, turn, n) => `${name} — Today at 4:${10 + n} PM\n${turn}`,
  ),
  'a date above each turn': labelled(
    NAMES,
    (name, turn, n) => `${name}, [12.03.2024 14:${10 + n}]\n${turn}\n`,
  ),
  'names in angles': labelled(
    ['ana1', 'bo_2'],
    (name, turn, n) => `[14:${10 + n}] <${name}> ${turn}`,
  ),
  'a chat that ends in words': (turns) => `${chat(turns)}\nLuis: gg`,
  'extra moves in words': (turns) => chat(turns).replaceAll(', ', ' and then '),
  'Roman rows': pairs((n, pair) => `${['I', 'II', 'III', 'IV', 'V', 'VI', 'VII'][n - 1]}. ${pair}`),
  'fields above': (turns) => `Pits: 6\nLevel: 3\nMoves: ${spaced(turns)}`,
  'a numbered heading': (turns) => `# 2\n${spaced(turns)}`,
  'a date in front': (turns) => `May 3: ${spaced(turns)}`,
  'a title of letters, and totals': (turns) => `Cafe\n${dotted(turns)}\nTotal\t5\t3\nPage 1`,
  'a headed column of players': (turns) =>
    `player,pit\n${byMove((pit, seat) => `${seat + 1},${pit}`)(turns)}`,
  'a headed table on its side': (turns) =>
    `Move\t${counted(turns)}\nPit\t${turns.flat().join('\t')}`,
  'date above rows': (turns) => `3/4\n${dotted(turns)} 1-0`,
};

/** Forms of which a few games can be read in two ways. */
export const LOOSE_FORMS = {
  'rows with spaced dashes': pairs((n, pair) => `${n} - ${pair}`),
  tabs: (turns) => `${tabbed(turns)}\n1-0`,
  'a pair on each line': pairs((_, pair) => pair),
  'a turn on each line': (turns) => words(turns, ' ').join('\n'),
  'two moves on each line': (turns) => words(inTwos(turns.flat()), ' ').join('\n'),
  'extra moves with a plus': (turns) => words(turns, '+').join(' '),
  'North’s column first': (turns) =>
    `North\tSouth\n${pairs((_, __, [a, b = '']) => `${b}\t${a}`)(turns)}`,
  'hyphened twos': (turns) => words(inTwos(turns.flat())).join('\n'),
};

/** Forms that may always be refused. */
export const DOUBTFUL_FORMS = {
  'date above a list': (turns) => `3/4\n${spaced(turns)}`,
  'first move in a sentence': (turns) => `Ana abre con ${spaced(turns).replace(' ', '\n')}`,
  'last move in a sentence': (turns) => spaced(turns).replace(/ (\d)$/, '\ny luego $1'),
  'a line for each player': (turns) =>
    ['Ana', 'Luis']
      .map((name, seat) => `${name}: ${spaced(turns.filter((_, i) => i % 2 === seat))}`)
      .join('\n'),
  'extra moves in brackets': (turns) =>
    turns.map(([first, ...rest]) => first + (rest.length ? ` (${rest})` : '')).join(' '),
  'a remark on the first move': (turns) => chat(turns).replace('\n', ' good luck\n'),
  'a first move in words': (turns) => chat(turns).replace(/\d.*/, 'three four'),
  'a winning move': (turns) => spaced(turns).replace(/ (\d)$/, '\nAna wins with $1'),
  'a face at the end': (turns) => `${spaced(turns)} :3`,
  'dates for rows': (turns) => rows(words(turns), (n, turn) => `${n}.5. ${turn}`),
  'row numbers last': byMove((pit, _, n) => `${pit}\t${n}`),
  'players with no heading': byMove((pit, seat) => `${seat + 1} ${pit}`),
  'a table on its side': (turns) => `${counted(turns)}\n${turns.flat().join('\t')}`,
  'a column of players': (turns) =>
    `Move,Player,Pit\n${rows(bySeat((pit, seat) => `${seat + 1},${pit}`)(turns).flat(), (n, cells) => `${n},${cells}`)}`,
};
