const TEXT_FIELDS =
  'textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])';

/** Whether a key press is free to act as a shortcut for the screen. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  if (event.target instanceof Element && event.target.matches(TEXT_FIELDS)) return false;
  return !document.querySelector('dialog[open]');
}
