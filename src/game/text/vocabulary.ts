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

const meansCount = oneOf(
  'score result total points lead store captures captured takes time date table kalah mancala',
  'resultado marcador placar résultat ergebnis stand skor sonuç счёт счет результат النتيجة نتيجة',
  'fecha data datum tarih дата التاريخ ronda rodada manche раунд тур الجولة',
);

/** A word whose number is no move. */
export const meansFigure = (word: string): boolean =>
  meansCount(word) || meansGame(word) || meansStones(word) || /^r(?:ound|unde)$/i.test(word);

export const meansVersus = oneOf('v vs versus contra contre gegen против ضد');

export const meansVerdict = oneOf(
  'wins won resigns resigned draw drawn gana ganó abandona empate tablas vence venceu ganha ganhou',
  'gagne abandonne nulle gewinnt gewann remis unentschieden kazandı kazanır berabere',
  'победа победил победила выиграл выиграла сдался сдалась ничья فاز فازت فوز تعادل',
);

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
