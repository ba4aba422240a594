/* The ways that games leave and enter the app: files, the share sheet and the clipboard. */

/** Hands a file to the browser to save. */
export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 30_000);
}

/** Reads UTF-8, or UTF-16 with its byte-order mark. `file.text()` would know only the first. */
export const readText = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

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
