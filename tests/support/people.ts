import { Library } from '../../src/features/library/library.svelte';
import { NewGame } from '../../src/features/setup/new-game.svelte';
import { queryFor } from '../../src/game/correspondence';
import { adoptPeople } from '../../src/storage/census';
import { withOutcome } from '../../src/storage/slots';
import { callPerson, namesOf } from '../../src/words/game';
import { settle, testApp } from './fakes';

/** The people whom some records name. */
export function peopleOf(records) {
  const tab = testApp();
  adoptPeople(records, tab);
  return tab.people;
}

/** A device whose first person has this name, and others after them. */
export function deviceOf(name, ...others) {
  const tab = testApp();
  if (name) tab.people.describe(tab.people.current.id, { name });
  for (const other of others) tab.people.add({ name: other });
  return tab;
}

export const named = ({ people }, name) => people.all.find((each) => callPerson(each) === name);
export const everybody = ({ people }) => people.all.map(callPerson).sort();
export const namesAt = ({ game, people }) => namesOf(game.record, people);
export const listed = async ({ games }) => (await games.list()).games.map(withOutcome);

/** Starts a game as Home's dialogs do. */
export function start(tab, against, { far, ...terms } = {}) {
  const newGame = new NewGame(against, { ...tab, router: { go() {} } }, tab.store);
  Object.assign(newGame.terms, terms);
  if (far !== undefined) newGame.seat('far', far && named(tab, far).id);
  newGame.start();
}

/** The link that the game in play sends. */
export function send({ game, store, people }, whom = 'friend') {
  if (whom === 'friend') store.noteSent(game);
  return `#/open?${queryFor(game.record, whom, people)}`;
}

export async function remove(tab, key) {
  await new Library(tab).delete(key);
  await settle();
}
