const cutAt = (link, random) => {
  const start = link.indexOf('?') + 2;
  return start + Math.floor(random() * (link.length - start));
};

/** What chats and mail do to a link that still holds all of it. */
export const DRESSINGS = {
  'a full stop': (link) => `Your move: ${link}.`,
  brackets: (link) => `(${link})`,
  italics: (link) => `_${link}_`,
  Markdown: (link) => `[${link.slice(0, 45)}…](${link})`,
  'Chinese text': (link) => `${link}该你走了，快点`,
  '&amp;': (link) => link.replaceAll('&', '&amp;'),
  'percent-encoding': (link) => encodeURIComponent(link),
  'a redirect': (link) => `https://example.com/l?u=${encodeURIComponent(link)}&id=other`,
  'two redirects': (link) => encodeURIComponent(`?u=${encodeURIComponent(link)}&moves=1`),
};

/** What may lose some of it. */
export const DAMAGES = {
  cut: (link, random) => link.slice(0, cutAt(link, random)),
  wrapped(link, random) {
    const at = cutAt(link, random);
    return `${link.slice(0, at)}\r\n> ${link.slice(at)}`;
  },
  altered(link, random) {
    const at = cutAt(link, random);
    return link.slice(0, at) + ['', '1', 'x', '&'][Math.floor(random() * 4)] + link.slice(at + 1);
  },
};
