import { t } from 'words:learn';
import type { Task } from '../../board/exercise.svelte';
import type { Engine } from '../../engine/client';
import { analysisQuestion } from '../../engine/questions';
import { DEFAULT_RULES } from '../../game/rules';
import { turnAndReply } from '../../game/tactics';
import { begin, follow, pitsOf, type Timeline } from '../../game/timeline';
import type { Rule } from '../../game/variant';
import { sentences } from '../../words/catalogue';
import { describeReason, describeValue, opponent } from '../../words/coach';
import type { Drill } from './lessons';
import type { Puzzle } from './puzzles';

/** A six-pit game that starts from `board`, written as in a link, with South to move. */
const startingFrom = (board: string, rule: Rule): Timeline =>
  begin({ ...DEFAULT_RULES, rule }, { cells: board.split(',').map(Number), turn: 0 });

export function lessonTask({
  id,
  board,
  rule = DEFAULT_RULES.rule,
  moves = 1,
  pointer,
  isRight,
}: Drill): Task {
  const movesLeft = ({ steps }: Timeline) =>
    moves - steps.filter(({ player }) => player === 0).length;

  /** The opponent moves only when it has no choice, which is how it runs out of stones. */
  function replyTo({ variant, position }: Timeline): number[] {
    const theirs = position.turn === 1 ? variant.legalPits(position) : [];
    return theirs.length === 1 ? theirs : [];
  }

  /** Whether right moves can still get from here to the end of the drill. */
  function canFinish(played: Timeline): boolean {
    if (movesLeft(played) === 0) return true;
    return rightPit(follow(played, replyTo(played))) !== undefined;
  }

  function rightPit(game: Timeline): number | undefined {
    const { variant, position } = game;
    const own = position.turn === 0 ? variant.legalMoves(position) : [];
    return own.find((move) => isRight(move, variant) && canFinish(follow(game, [move.pit])))?.pit;
  }

  return {
    start: startingFrom(board, rule),
    prompt: t(`${id}.prompt`),
    pointer,
    rightPit,
    respond(played) {
      const nudge = t(`${id}.nudge`);
      const isRightNow = isRight(played.steps.at(-1)!.move!, played.variant);
      if (!isRightNow) return { status: 'wrong', text: nudge };
      if (!canFinish(played))
        return { status: 'wrong', text: sentences(t('lesson.spoilt'), nudge) };
      const [count, reply] = [movesLeft(played), replyTo(played)];
      return count > 0
        ? { status: 'going', text: t('lesson.more', { count }), reply }
        : { status: 'solved', text: t(`${id}.praise`), reply };
    },
  };
}

/** Puzzles are proven in well under a second; this only bounds a very slow device. */
const LIMIT = { ms: 15_000 };

/** The learner plays a whole turn. After the first move, any that keeps the goal is right. */
export function puzzleTask({ board, rule, pit, value }: Puzzle, engine: Engine): Task {
  const goal = value > 0 ? 'win' : 'draw';
  return {
    start: startingFrom(board, rule),
    async answerAt(game, signal) {
      if (game.steps.length === 0) return pit;
      return (await engine.ask(analysisQuestion(game, LIMIT.ms), signal)).choices[0]!.choice;
    },
    prompt: sentences(t('puzzle.find', { goal }), t(`puzzle.${rule}`)),
    async respond({ steps, variant }, signal) {
      const { pit: tried, before: position, again } = steps.at(-1)!.move!;
      const question = { kind: 'analyse', position, rule, pie: null, limit: LIMIT } as const;
      const { choices } = await engine.ask(question, signal);
      const move = choices.find(({ choice }) => choice === tried)!;
      const values = { pit: tried + 1, value: describeValue(move), goal };

      if (Math.sign(move.value) < Math.sign(value)) {
        const before = { variant, position };
        const line = pitsOf(move.line);
        const shown = turnAndReply(before, line);
        const why = describeReason(before, [line, pitsOf(choices[0]!.line)], opponent(), {
          loss: choices[0]!.value - move.value,
          secret: true,
        });
        return {
          status: 'wrong',
          text: sentences(t('puzzle.wrong', values), why),
          reply: shown.slice(1),
        };
      }
      return again
        ? { status: 'going', text: t('puzzle.going', values) }
        : { status: 'solved', text: t('puzzle.solved', values) };
    },
  };
}
