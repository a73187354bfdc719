// A screen's code comes late, or not at all, and the user does not wait for it.
import { expect, screenshot, test } from './support/fixtures.ts';
import { button, categoryStrip, heading, leaveForSlowPage, moveTo } from './support/storefront.ts';

const UID = 'Xy3kP0aQ9bWc7LmN2dRe5TfG8hJu';

test(
  'the focus and the address stay where the user has put them',
  { tag: '@long' },
  async ({ desk, page, watch }) => {
    const { strip, tab } = categoryStrip(page);
    const navbar = page.getByRole('banner');

    await test.step('when a page arrives late', async () => {
      const slowPage = await leaveForSlowPage(page);
      await tab('Safety').press('ArrowRight');
      await slowPage.arrive();
      await page.keyboard.press('ArrowLeft');
      await expect(tab('Safety')).toBeFocused();
    });

    await test.step('but a page that they open takes it', async () => {
      await page.keyboard.press('Enter');
      await expect(heading(page)).toHaveText('Safety');
      await expect(page.getByRole('main')).toBeFocused();
    });

    await test.step('a screen that fails leaves the navbar, and can be tried again', async () => {
      watch.allow(/gifts-page/);
      await page.route('**/gifts-page-*.js', (route) => route.abort());
      await tab('Corporate-Gift').click();
      await expect(heading(page)).toHaveText('This page ran into a problem');
      await expect(navbar.getByRole('button', { name: 'Become a Seller' })).toBeVisible();
      await screenshot(page, 'crash');
      await page.unrouteAll();
      await button(page, 'Try again').click();
      await expect(heading(page)).toHaveText('Corporate gifts');
    });

    await test.step('a sign-in does not turn back someone who is leaving the login page', async () => {
      await desk.goto('/login');
      await expect(button(page, 'Login')).toBeVisible();
      const slowPage = await leaveForSlowPage(page);
      await desk.registerBuyer();
      await expect(heading(page)).toBeHidden();
      await slowPage.arrive();
      await navbar.getByRole('link', { name: 'Wholesale home' }).click();
      await expect(page).toHaveURL(`/Dashboard/${(await desk.call('account.session'))!.uid}`);
    });

    await test.step('nor does a redirect undo a move, however soon that follows', async () => {
      const next = '/product-grids/Uniform/Apron';
      for (let tasks = 0; tasks < 10; tasks++) {
        await moveTo(page, `/Dashboard/${UID}`, { next, tasks });
        await expect(heading(page), `after ${tasks} tasks`).toHaveText('Apron');
        await expect(page).toHaveURL(next);
      }
    });

    await test.step('the focus stays when the pointer drifts off a menu that a key opened', async () => {
      await page.clock.install();
      await tab('Uniform').press('ArrowDown');
      await strip.getByRole('menuitem').first().hover();
      await page.mouse.move(0, 0);
      await page.clock.fastForward(1000);
      await page.keyboard.press('ArrowDown');
      await expect(strip.getByRole('menuitem').nth(1)).toBeFocused();
    });
  },
);
