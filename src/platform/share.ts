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
export const readFile = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

export const canShare = (): boolean => 'share' in navigator;

/**
 * Opens the system's share sheet, and gives what came of it. `shared` is no proof that anything was
 * sent: Windows says so as soon as its sheet opens.
 */
export async function share(
  url: string,
  text: string,
): Promise<'shared' | 'cancelled' | 'refused'> {
  try {
    // Copy in the sheet of iOS keeps only the text, so the link is part of it.
    await navigator.share({ text: `${text}\n${url}` });
    return 'shared';
  } catch (error) {
    // The second is a further tap while the sheet is still open.
    return ['AbortError', 'InvalidStateError'].includes(Object(error).name)
      ? 'cancelled'
      : 'refused';
  }
}

/** Gives whether it could. Plain HTTP has no clipboard. */
export const copy = async (text: string): Promise<boolean> =>
  (await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  )) ?? false;

/** Null if the browser or the player will not allow it. */
export const readClipboard = async (): Promise<string | null> =>
  (await navigator.clipboard?.readText?.().catch(() => null)) ?? null;

/** Copies a field's text. Gives whether it could; if not, the text is left selected. */
export async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  if (await copy(field.value)) return true;
  // The old command works on plain HTTP.
  field.select();
  return document.execCommand?.('copy') ?? false;
}
