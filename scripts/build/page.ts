import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { relayAddress } from './relay.ts';

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";

/**
 * Lets the page paint before anything else has come, by moving the stylesheet to its end. Static hosts
 * send no custom headers, so the policy goes in the page too. Dev needs inline styles, and has neither.
 */
export const page: Plugin = {
  name: 'page',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(source) {
      // A chat fetches a link's picture only by its whole address, which the build must be told.
      const site = process.env.SITE_URL?.replace(/([^/])$/, '$1/') ?? '';
      const html = source.replace('preview.jpg', `${site}preview.jpg`);
      const [link] = /<link rel="stylesheet".*?>/.exec(html)!;
      const [, style] = /<style>(.*?)<\/style>/s.exec(html)!;
      const hash = createHash('sha256').update(style!).digest('base64');
      // In a policy, a path stands for what lies under it only if it ends in a slash.
      const relay = relayAddress().replace(/\/\/.+\/.+/, '$&/');
      const content = `${POLICY}; style-src 'self' 'sha256-${hash}'${relay && `; connect-src 'self' ${relay}`}`;
      const attrs = { 'http-equiv': 'Content-Security-Policy', content };
      return {
        html: html.replace(link, '').replace('</body>', `${link}</body>`),
        tags: [{ tag: 'meta', attrs, injectTo: 'head-prepend' }],
      };
    },
  },
};
