import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/fixtures.ts';
import type { Page } from './support/page.ts';
import { heading } from './support/parts.ts';

const highlighted = (page: Page) =>
  page.getByRole('dialog').getByRole('option', { selected: true });

async function find(page: Page, text: string, expected: string | RegExp) {
  await page.user.keyboard('{Control>}k{/Control}');
  await page.user.keyboard(text);
  await expect(highlighted(page)).toContainText(expected);
}

test('the palette finds a page and an order', async ({ desk, page }) => {
  await desk.logInAsSample();
  await desk.goto('/wishlist');
  await expect(heading(page)).toHaveText('My Wishlist');
  await find(page, 'orders', 'My Orders');
  await page.user.keyboard('{Enter}');
  await expect(heading(page)).toHaveText('My Orders');

  await expect(page.getByRole('table', { name: /orders/i })).toBeVisible();
  const [order] = (await desk.call('orders.list', {})).orders;
  // "All results for…" has the number too, and is there before the order is.
  await find(page, order!.poNumber, new RegExp(`^${order!.poNumber}`));
  await page.user.keyboard('{Enter}');
  await expect(page).toHaveURL(`/order/${order!.id}`);
});

test('the palette finds a product and an action', async ({ desk, page }) => {
  await desk.logInAsSample();
  await desk.goto('/wishlist');
  await expect(heading(page)).toHaveText('My Wishlist');
  await find(page, 'bearing zzzzzz', 'Near match');
  await page.user.keyboard('{Escape}');
  await expect(page.getByRole('dialog')).toBeHidden();
  await find(page, 'brg 6204 2z', 'BRG.6204-2Z');
  await expect(highlighted(page)).not.toContainText('Near match');
  await expectAccessible(page);
  await page.user.keyboard('{Enter}');
  await expect(page.getByText('Code BRG.6204-2Z')).toBeVisible();

  await find(page, 'stay on', 'Stay on the page');
  await page.user.keyboard('{Enter}');
  await expect(page.getByRole('switch', { name: /^Stay on the page/ })).toBeChecked();
});

test('a shortcut that the sheet lists works, but not in a field', async ({ desk, page }) => {
  await desk.logInAsSample();
  await desk.goto('/my-offers');
  await expect(heading(page)).toHaveText('My Offers');
  await page.user.keyboard('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    'My WishlistGW',
  );
  await expectAccessible(page);
  await page.user.keyboard('{Escape}');
  await page.user.keyboard('gw');
  await expect(heading(page)).toHaveText('My Wishlist');

  await page.user.keyboard('/go?');
  await expect(page.getByRole('combobox', { name: 'Search for products' })).toHaveValue('go?');
  await expect(heading(page)).toHaveText('My Wishlist');
});
