/** Whether the browser has promised not to clear the app's storage. Null where it cannot say. */
export const isPersistent = async (): Promise<boolean | null> =>
  (await navigator.storage?.persisted?.().catch(() => null)) ?? null;

export const askToPersist = async (): Promise<boolean | null> =>
  (await navigator.storage?.persist?.().catch(() => null)) ?? null;

let asked = false;

/** For the moment when there is first something to lose. Firefox asks the player, so once a visit. */
export function askToPersistOnce(): void {
  if (!asked) void askToPersist();
  asked = true;
}
