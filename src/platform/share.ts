/** This app's own address with another hash. */
export const addressOf = (hash: string): string => location.origin + location.pathname + hash;

export const canShare = (): boolean => 'share' in navigator;

/** Opens the system's share sheet. Gives false if that failed; closing the sheet is no failure. */
export const share = (url: string, text: string): Promise<boolean> =>
  navigator.share({ url, text }).then(
    () => true,
    (error: Error) => error.name === 'AbortError',
  );

/** Copies a field's text. Gives whether it could; if not, the text is left selected. */
export async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but the old command works there.
    field.select();
    return document.execCommand?.('copy') ?? false;
  }
}
