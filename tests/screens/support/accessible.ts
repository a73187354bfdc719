import { Script } from 'node:vm';
import axe from 'axe-core';
import { expect } from 'vitest';
import type { Page } from './page.ts';

const script = new Script(axe.source);
const WCAG_2_2_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const NEED_LAYOUT = [
  'color-contrast',
  'label-content-name-mismatch',
  'link-in-text-block',
  'target-size',
];

/**
 * axe's rules for names, roles and structure, on the open dialog or else the page's main part. It
 * is for a state that the tour in tests/journeys/screens.spec.ts does not reach.
 */
export async function expectAccessible(page: Page) {
  const { window } = page;
  if (!window.axe) page.run(script);
  const part = [...window.document.querySelectorAll('main, [role=dialog]')].at(-1);
  const { violations } = await (window.axe as typeof axe).run(part!, {
    runOnly: WCAG_2_2_AA,
    rules: Object.fromEntries(NEED_LAYOUT.map((id) => [id, { enabled: false }])),
    resultTypes: ['violations'],
    preload: false,
    selectors: false,
  });
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} at ${html}`));
  expect([...found], found.join('\n')).toEqual([]);
}
