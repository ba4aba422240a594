/** The address bar and the Back button. */
export interface History {
  hash(): string;
  /** Goes to an address, which is then heard of like any other change. */
  go(hash: string, replace: boolean): void;
  /** Changes what the address bar shows, and tells nobody. */
  rewrite(hash: string): void;
  /** Lets Back call `close` instead of leaving the screen. Gives the way to stop that. */
  catchBack(close: () => void): () => void;
  reload(): void;
}

/*
 * An open dialog has a history entry of its own, above the screen's. Closing the dialog leaves that
 * entry, because stepping back would race with whatever comes next. The next dialog or address takes
 * its place, and otherwise Back passes through it.
 */
const [SCREEN, DIALOG] = ['screen', 'dialog'];

export function browserHistory(): History {
  // A system's share sheet puts its message in the query, which is no part of any route.
  if (!location.hash && /[?&](text|url)=/.test(location.search)) {
    history.replaceState(null, '', `${location.pathname}#/message${location.search}`);
  }
  const dialogs = new Set<() => void>();
  const dialogAddress = () => (history.state === DIALOG ? location.href : null);
  let leaving = dialogAddress();

  addEventListener('popstate', () => {
    const isBack = history.state === SCREEN && leaving === location.href;
    leaving = dialogAddress();
    if (isBack && dialogs.size === 0) history.back();
    else if (isBack) for (const close of dialogs) close();
  });

  return {
    hash: () => location.hash,
    go(hash, replace) {
      if (replace || history.state === DIALOG) location.replace(hash);
      else location.hash = hash;
    },
    rewrite(hash) {
      history.replaceState(null, '', hash);
      leaving = null;
      if (dialogs.size > 0) cover();
    },
    catchBack(close) {
      dialogs.add(close);
      if (history.state !== DIALOG) cover();
      return () => dialogs.delete(close);
    },
    reload: () => location.reload(),
  };

  function cover(): void {
    history.replaceState(SCREEN, '');
    history.pushState(DIALOG, '');
    leaving = location.href;
  }
}
