import { readFileSync } from 'node:fs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Axe's findings in both themes. It goes in by `evaluate`: the policy blocks script tags. */
export async function axeViolations(page) {
  await page.evaluate(AXE);
  const found = [];
  // The themes differ only in colour, so the second needs only the rules about it.
  for (const [colorScheme, runOnly] of [
    ['light', undefined],
    ['dark', ['color-contrast', 'link-in-text-block']],
  ]) {
    await page.emulateMedia({ colorScheme });
    const run = async (options) => (await window.axe.run(options)).violations;
    found.push(...(await page.evaluate(run, { runOnly, resultTypes: ['violations'] })));
  }
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}
