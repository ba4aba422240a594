/*
 * The few words whose meaning structure cannot show: `Game 3` is a title, and `Ana 3` is a move.
 * A text with a word that is missing here is read by its structure alone.
 */

const oneOf = (...lists: string[]) => {
  const words = new Set(lists.join(' ').split(' '));
  return (word: string): boolean => words.has(word.toLowerCase());
};

/** The pie rule's swap, as the move list shows it in each language. */
export const meansSwap = oneOf('swap cambio troca échange tausch takas обмен تبديل');

export const meansPlayer = oneOf(
  'player p jugador jugadora jogador jogadora joueur joueuse j spieler spielerin oyuncu игрок لاعب اللاعب',
  'giocatore speler gracz spelare pemain гравець بازیکن खिलाड़ी 玩家 プレイヤー 플레이어',
);

export const meansGame = oneOf(
  'game match partida juego jogo partie spiel oyun партия игра مباراة المباراة لعبة partita partij',
);

/** One move, turn or pit. */
export const meansMove = oneOf(
  'move turn round ply pit hole house jugada turno hoyo jogada lance casa coup tour trou',
  'zug runde mulde hamle tur kuyu ход лунка نقلة النقلة حفرة الحفرة',
);

/** What heads a whole list of moves. */
export const meansMoves = oneOf(
  'moves opening line jugadas movimientos jogadas lances coups züge hamleler نقلات النقلات',
);

export const meansStones = oneOf(
  'stones seeds beads marbles semillas piedras sementes graines steine taş камни камней أحجار',
);

export const meansPits = oneOf(
  'pits holes houses hoyos casas trous mulden kuyular лунки лунок حفر',
);

/** What starts a line of scores. */
export const meansTally = oneOf(
  'score result total points resultado marcador placar puntos pontos résultat ergebnis stand endstand',
  'summe punkte skor sonuç toplam puan счёт счет результат итог итого очки النتيجة نتيجة المجموع',
);

const meansCount = oneOf(
  'lead store captures captured takes time date table kalah mancala page página seite sayfa',
  'страница صفحة fecha data datum tarih дата التاريخ ronda rodada manche раунд тур الجولة',
);

/** A word whose number is no move. */
export const meansFigure = (word: string): boolean =>
  [meansTally, meansCount, meansGame, meansStones].some((means) => means(word)) ||
  /^r(?:ound|unde)$/i.test(word);

export const meansVersus = oneOf('v vs versus contra contre gegen против ضد');

export const meansVerdict = oneOf(
  'wins won resigns resigned draw drawn gana ganó abandona empate tablas vence venceu ganha ganhou',
  'gagne abandonne nulle gewinnt gewann remis unentschieden kazandı kazanır berabere',
  'победа победил победила выиграл выиграла сдался сдалась ничья فاز فازت فوز تعادل',
);

/** What comes before the margin of a win. */
export const meansBy = oneOf('by por par de um на بفارق');

/** What comes before a move in a sentence. */
export const meansPlays = oneOf(
  'play plays played juega jugó joga jogou joue joué spielt spiele играет сыграл сыграла',
);

/** What joins one move to the next. */
export const meansThen = oneOf(
  'and then y luego después e depois et puis und dann ve sonra и потом затем و ثم',
);

/** A pit that is written out. Words that are also articles are left out. */
export const meansNumber = oneOf(
  'one two three four five six uno dos tres cuatro cinco seis dois três quatro deux trois quatre cinq',
  'eins zwei drei vier fünf sechs iki üç dört beş altı один два три четыре пять шесть',
  'واحد اثنان ثلاثة أربعة خمسة ستة',
);

export const NAMES_PRESET = {
  kalah: oneOf('kalah kalaha калах'),
  mancala: oneOf('mancala mankala манкала منقلة المنقلة'),
  avalanche: oneOf('avalanche avalancha lawine çığ лавина'),
  mangala: oneOf('mangala мангала'),
};

/** By seat. */
export const MEANS_SEAT = [
  oneOf('south s sur sul sud süd güney юг الجنوب'),
  oneOf('north n norte nord kuzey север الشمال'),
];

const monthsIn = (language: string) => {
  const format = new Intl.DateTimeFormat(language, {
    month: 'long',
    day: 'numeric',
    timeZone: 'UTC',
  });
  const partsOf = (month: number) => format.formatToParts(Date.UTC(2000, month));
  return Array.from(
    { length: 12 },
    (_, month) => partsOf(month).find(({ type }) => type === 'month')!.value,
  );
};
let isMonth: ((word: string) => boolean) | undefined;

export const meansMonth = (word: string): boolean =>
  (isMonth ??= oneOf(
    ['en', 'es', 'pt', 'fr', 'de', 'tr', 'ru', 'ar'].flatMap(monthsIn).join(' ').toLowerCase(),
  ))(word);
