import { expect, expectAccessible, screenshot, test } from './support/fixtures.ts';
import { categoryStrip, heading, leaveForSlowPage } from './support/storefront.ts';

test('the command palette and the shortcuts', async ({ desk, page }) => {
  await desk.logInAsSample();
  const { keyboard } = page;
  const highlighted = page.getByRole('dialog').getByRole('option', { selected: true });

  async function find(text: string, expected: string | RegExp) {
    await keyboard.press('ControlOrMeta+k');
    await keyboard.type(text);
    await expect(highlighted).toContainText(expected);
  }

  await test.step('a page', async () => {
    await find('orders', 'My Orders');
    await keyboard.press('Enter');
    await expect(heading(page)).toHaveText('My Orders');
  });

  await test.step('an order', async () => {
    await expect(page.getByRole('article').first()).toBeVisible();
    const [order] = (await desk.call('orders.list', {})).orders;
    // "All results for…" has the number too, and is there before the order is.
    await find(order!.poNumber, new RegExp(`^${order!.poNumber}`));
    await keyboard.press('Enter');
    await expect(page).toHaveURL(`/order/${order!.id}`);
  });

  await test.step('a product', async () => {
    await find('bearing zzzzzz', 'Near match');
    await keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await find('brg 6204 2z', 'BRG.6204-2Z');
    await expect(highlighted).not.toContainText('Near match');
    await expectAccessible(page, '[role=dialog]');
    await screenshot(page, 'palette');
    await keyboard.press('Enter');
    await expect(page.getByText('Code BRG.6204-2Z')).toBeVisible();
  });

  await test.step('an action', async () => {
    await find('stay on', 'Stay on the page');
    await keyboard.press('Enter');
    await expect(page.getByRole('switch', { name: /^Stay on the page/ })).toBeChecked();
  });

  await test.step('the sheet, and a shortcut that it lists', async () => {
    await keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
      'My WishlistGW',
    );
    await expectAccessible(page, '[role=dialog]');
    await screenshot(page, 'shortcuts');
    await keyboard.press('Escape');
    await keyboard.type('gw');
    await expect(heading(page)).toHaveText('My Wishlist');
  });

  await test.step('letters typed in a field are not shortcuts', async () => {
    await keyboard.type('/go?');
    await expect(page.getByRole('combobox', { name: 'Search for products' })).toHaveValue('go?');
    await expect(heading(page)).toHaveText('My Wishlist');
  });
});

test('the focus stays where the user has put it', async ({ page }) => {
  const { strip, tab } = categoryStrip(page);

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

  await test.step('when the pointer drifts off a menu that a key opened', async () => {
    await page.clock.install();
    await tab('Uniform').press('ArrowDown');
    await strip.getByRole('menuitem').first().hover();
    await page.mouse.move(0, 0);
    await page.clock.fastForward(1000);
    await page.keyboard.press('ArrowDown');
    await expect(strip.getByRole('menuitem').nth(1)).toBeFocused();
  });
});
