import { expect, type Locator, type Page, type Route } from '@playwright/test';
import { INFORMATION } from '../../../src/renderer/information/paths.ts';
import { screenshot } from './looks.ts';

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const searchBox = (page: Page) => page.getByPlaceholder('Search for products...');
export const toasts = (page: Page) => page.getByRole('region', { name: /^Notifications/ });

/** The cards in view: a carousel makes the others inert. */
export const cards = (within: Page | Locator) => within.locator('article:not([inert] *)');
export const cardNames = (within: Page | Locator) => cards(within).getByRole('heading');

/** A page's link also says how much waits there. */
export const openFromSidebar = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Workspace' }).getByTitle(name, { exact: true }).click();

export function categoryStrip(page: Page) {
  const strip = page.getByRole('navigation', { name: 'Categories', exact: true });
  return { strip, tab: (name: string) => strip.getByRole('link', { name, exact: true }) };
}

/**
 * Changes the address without loading the app again, which takes far longer. A second move can
 * follow after some of the page's tasks, which is sooner than a test could send it.
 */
export function moveTo(page: Page, address: string, second?: { next: string; tasks: number }) {
  return page.evaluate(
    async ({ address, second }) => {
      const move = (url: string) => {
        history.pushState(null, '', url);
        dispatchEvent(new PopStateEvent('popstate'));
      };
      move(address);
      if (!second) return;
      for (let done = 0; done < second.tasks; done++) await scheduler.postTask(() => {});
      move(second.next);
    },
    { address, second },
  );
}

/** Sets off for a page whose code is held back until `arrive`. */
export async function leaveForSlowPage(page: Page) {
  const asked = new Promise<Route>((hold) => void page.route('**/privacy-page-*.js', hold));
  await page.getByRole('contentinfo').locator(`a[href="${INFORMATION.privacy.path}"]`).click();
  const screenCode = await asked;
  return {
    async arrive() {
      await screenCode.continue();
      await expect(heading(page)).toHaveText(INFORMATION.privacy.title);
      await page.unrouteAll();
    },
  };
}

const LAPTOP = { width: 1366, height: 768 };
const WINDOWS = {
  large: { width: 1920, height: 1080 },
  // A laptop's screen at 150% zoom.
  zoomed: { width: 911, height: 512 },
  narrow: { width: 400, height: 800 },
  laptop: LAPTOP,
};

/** The page needs no sideways scrolling in a window of any size. */
export async function expectToFit(page: Page, name: string) {
  for (const [size, viewport] of Object.entries(WINDOWS)) {
    await page.setViewportSize(viewport);
    const overflow = () =>
      page.evaluate(
        () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
      );
    await expect.poll(overflow, { message: `${name} in a ${size} window` }).toBe(0);
    await screenshot(page, `${name}-${size}`);
  }
}
