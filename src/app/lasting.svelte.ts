/**
 * Makes an object that outlives the screen that first asks for it. Svelte stops updating a derived value
 * when the component or effect that made it is destroyed, so such an object needs a root of its own.
 */
export function lasting<T>(make: () => T): T {
  let made!: T;
  $effect.root(() => void (made = make()));
  return made;
}
