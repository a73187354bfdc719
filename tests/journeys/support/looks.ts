import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_2_2_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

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

async function violations(page: Page, choose: (axe: AxeBuilder) => AxeBuilder) {
  await settled(page);
  // Legacy mode opens no second page, which Electron cannot do.
  const found = await choose(new AxeBuilder({ page }).setLegacyMode()).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
  );
}

/** Checks the page, or the part that `within` selects, with axe in both themes. */
export async function expectAccessible(page: Page, within = 'html') {
  // Preloading would fetch the style sheets, which the page's policy forbids.
  const part = (axe: AxeBuilder) => axe.options({ preload: false }).include(within);
  await page.emulateMedia({ colorScheme: 'dark' });
  // Only colours differ between the themes.
  const dark = await violations(page, (axe) =>
    part(axe).withRules(['color-contrast', 'link-in-text-block']),
  );
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await violations(page, (axe) => part(axe).withTags(WCAG_2_2_AA));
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
