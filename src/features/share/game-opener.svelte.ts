import { t as fault } from 'words:faults';
import { t } from 'words:share';
import type { Services } from '../../app/services';
import { findLink } from '../../game/find-link';
import { refuse, type Refusal } from '../../game/result';
import { DEFAULT_RULES, PRESETS, type Rules } from '../../game/rules';
import { isLongerThan, limitsOf } from '../../game/text/limits';
import { gameOfScript, type TextFault, type TextGame } from '../../game/text/read';
import { parseText, type Script } from '../../game/text/script';
import { isKnown, namesRules } from '../../game/text/tags';
import { readClipboard, readFile } from '../../platform/share';
import { describeSetup } from '../../words/game';
import { describeLinkFault } from '../../words/links';
import { fittingRules } from './fitting-rules';
import { openStudy } from './open-study';

/** A longer text takes seconds to lay out in the box. */
const LONGEST_SHOWN = 50_000;

const USUAL_CHOICES = [...PRESETS.map(({ rules }) => rules), { ...DEFAULT_RULES, stones: 4 }];

const distinct = (all: Rules[]) => [
  ...new Map(all.map((rules) => [describeSetup(rules), rules])).values(),
];

const describeFault = (cause: Refusal<TextFault>) => fault('text.refused', { cause });

/** A text that does not name its rules, while the player checks how it is read. */
interface Question {
  script: Script;
  choices: Rules[];
  rules: Rules;
}

/** Opens a link, a message that holds one, or game text. */
export class GameOpener {
  readonly #services: Services;
  readonly #onopened: () => void;
  #message = $state('');
  #problem = $state('');
  #question = $state.raw<Question>();

  readonly #read = $derived.by(
    () => this.#question && gameOfScript(this.#question.script, this.#question.rules),
  );

  constructor(services: Services, onopened: () => void) {
    this.#services = services;
    this.#onopened = onopened;
  }

  get message(): string {
    return this.#message;
  }

  /** A changed text is shown again before it opens. */
  set message(text: string) {
    [this.#message, this.#problem, this.#question] = [text, '', undefined];
  }

  get problem(): string {
    return this.#problem || (this.#read?.ok === false ? describeFault(this.#read) : '');
  }

  get question(): Question | undefined {
    return this.#question;
  }

  /** The game as the chosen rules read it, and what was set aside. */
  get preview(): (TextGame & { asides: string[] }) | undefined {
    if (!this.#read?.ok) return undefined;
    const { titles, asides, results } = this.#question!.script;
    const tags = this.#read.value.notes.tags.map(([name, value]) => `[${name} "${value}"]`);
    return { ...this.#read.value, asides: [...tags, ...titles, ...asides, ...results] };
  }

  choose(rules: Rules): void {
    [this.#question, this.#problem] = [{ ...this.#question!, rules }, ''];
  }

  open(): void {
    if (!this.#read) this.#take(this.#message);
    else if (this.#read.ok) this.#show(this.#read.value);
  }

  async paste(): Promise<void> {
    const text = await readClipboard();
    if (text === null) this.#problem = t('paste.blocked');
    else this.#replace(text);
  }

  async takeFile(file: Blob): Promise<void> {
    this.message = '';
    try {
      const { bytes } = limitsOf(await readFile(file.slice(0, 200)));
      // UTF-16 takes twice the room.
      const text = file.size > 2 * bytes + 2 ? undefined : await readFile(file);
      if (text === undefined || isLongerThan(text, bytes))
        this.#problem = describeFault(refuse('text.too-long'));
      // A byte that is not UTF-8 is read as U+FFFD, which takes three.
      else if (text.includes('\ufffd') && isLongerThan(text, file.size))
        this.#problem = t('paste.unreadable');
      else this.#replace(text);
    } catch {
      this.#problem = t('paste.unreadable');
    }
  }

  #replace(text: string): void {
    this.message = text.length > LONGEST_SHOWN ? '' : text;
    this.#take(text);
  }

  #take(text: string): void {
    const script = parseText(text);
    if (this.#followsLink(text, script.ok ? script.value : undefined)) return;
    if (!script.ok) return void (this.#problem = describeFault(script));
    if (!namesRules(script.value.tags)) return this.#ask(script.value);
    const read = gameOfScript(script.value);
    if (read.ok) this.#show(read.value);
    else this.#problem = describeFault(read);
  }

  /** Whether the text is a message with a link. Game text may have one in a comment, a title or a tag. */
  #followsLink(text: string, script?: Script): boolean {
    const isGameText = script ? script.tags.some(isKnown) : /^\s*\[\w+ "/.test(text);
    const hasMoves = script?.items.some(({ kind }) => kind === 'word');
    if (isGameText) return false;
    const found = findLink(hasMoves ? text.replace(/\{[^}]*\}?/g, '') : text);
    if (!found.ok && found.code === 'link.none') return false;
    if (!found.ok) this.#problem = describeLinkFault(found);
    else {
      this.#services.router.go(found.value);
      this.#onopened();
    }
    return true;
  }

  #ask(script: Script): void {
    const own = this.#services.people.current.usual;
    const [usual, ownRules] = [own.rules, own.ownRules ?? own.rules];
    const fitting = fittingRules(script, distinct([usual, ...USUAL_CHOICES, ownRules]));
    const read = gameOfScript(script, fitting);
    // No choice of rules mends a fault that comes before the first move.
    if (!read.ok && read.reached === 0) return void (this.#problem = describeFault(read));
    const choices = distinct([...USUAL_CHOICES, usual, ownRules, fitting]);
    [this.#question, this.#problem] = [{ script, choices, rules: fitting }, ''];
  }

  #show({ game, notes }: TextGame): void {
    void openStudy(this.#services, game, notes);
    this.#onopened();
  }
}
