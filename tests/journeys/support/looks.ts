import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import axe, { type RunOnly } from 'axe-core';

const WCAG_2_2_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Colours are read wrongly, and pictures look wrong, in the middle of a transition. */
async function settled(page: Page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    // Parts that are out of sight would otherwise start their transitions as they are read.
    for (const part of document.querySelectorAll<HTMLElement>('[style*=content-visibility]'))
      part.style.contentVisibility = 'visible';
    const ending = document
      .getAnimations()
      .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) < 2_000);
    await Promise.allSettled(ending.map((animation) => animation.finished));
  });
}

async function violations(page: Page, within: string, runOnly: RunOnly) {
  await settled(page);
  // Once for each document: loading axe takes as long as a check.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(
    async ([part, options]) => (await window.axe.run(part, options)).violations,
    // Preloading would fetch the style sheets, which the page's policy forbids.
    // Selectors would take another pass over the whole page, so a fault is shown by its HTML.
    [within, { runOnly, preload: false, selectors: false, resultTypes: ['violations'] }],
  );
  return found.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.html}: ${node.failureSummary}`),
  );
}

/** Checks the page, or the part that `within` selects, with axe in both themes. */
export async function expectAccessible(page: Page, within = 'html') {
  await page.emulateMedia({ colorScheme: 'dark' });
  // Only colours differ between the themes.
  const dark = await violations(page, within, { type: 'rule', values: COLOUR_RULES });
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await violations(page, within, { type: 'tag', values: WCAG_2_2_AA });
  expect({ light, dark }).toEqual({ light: [], dark: [] });
}

/** Saves NAME.png in the folder that WHOLESALE_SCREENSHOTS names, if it names one. */
export async function screenshot(page: Page, name: string, { fullPage = false } = {}) {
  const folder = process.env.WHOLESALE_SCREENSHOTS;
  if (!folder) return;
  // Or the navbar would stick to the middle of the picture.
  if (fullPage) await page.evaluate(() => scrollTo(0, 0));
  await settled(page);
  await page.waitForFunction(() =>
    [...document.querySelectorAll<HTMLImageElement>('img:not([inert] *)')].every((image) => {
      const { top, left, width } = image.getBoundingClientRect();
      return image.complete || width === 0 || top > innerHeight || left > innerWidth;
    }),
  );
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage });
}
