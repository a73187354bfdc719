import { fireEvent } from '@testing-library/dom';
import { formatRupees } from '../../src/domain/money.ts';
import { workbook } from '../sheets/support.ts';
import { changeProduct } from '../support/desk.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, SITE, test } from './support/fixtures.ts';
import type { Locator } from './support/locator.ts';
import type { Page } from './support/page.ts';
import { button, navbar } from './support/parts.ts';

const cell = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const row = (page: Page, number: number) =>
  page.locator(`tr:has([aria-label="Quantity, row ${number}"])`);

/** Fails for a control that the Tab key cannot reach. */
async function tabTo(page: Page, target: Locator, shift = false) {
  let element = await target.element();
  for (let presses = 0; presses < 120; presses++) {
    if (!element.isConnected) element = await target.element();
    if (element === element.ownerDocument.activeElement) return;
    // A tab list makes way when it hears the key, and user-event would not wait for that.
    if (shift)
      await fireEvent.keyDown(page.window.document.activeElement!, { key: 'Tab', shiftKey: true });
    await page.user.tab({ shift });
  }
  throw new Error(`Tab does not reach ${target}`);
}

async function press(page: Page, target: Locator, shift = false) {
  await tabTo(page, target, shift);
  await page.user.keyboard('{Enter}');
}

test('a pasted list becomes a placed order by keyboard alone', async ({ desk, page }) => {
  await desk.goto('/');
  const quickOrder = navbar(page).getByRole('link', { name: 'Quick Order' });
  await tabTo(page, quickOrder);
  await desk.registerBuyer();
  // The home page gives way to Today after a login, which must not take the focus.
  await expect(page).toHaveURL('/today');
  await desk.call('company.saveSite', SITE);
  const { items } = await desk.call('catalogue.search', { stock: { min: 100 }, pageSize: 400 });
  const free = items.filter(({ minOrderQty }) => minOrderQty <= 5);
  const [plain, typed, short] = free.filter(({ sizes }) => sizes.length === 0);
  const sized = free.find(({ sizes }) => sizes.length > 2)!;
  const list = [
    'Indent for the stores',
    'Item\tQty',
    `${plain!.productId}\t2`,
    `${sized.productId}\t10 pcs`,
    'safety helmet\t20',
    `${plain!.productId.toLowerCase()}\t3.0`,
    'NOPE-404\t1',
    `${short!.productId}\tsome`,
  ];

  await expect(page.getByRole('button', { name: /^Account of/ })).toBeVisible();
  await expect(quickOrder).toBeFocused();
  await page.user.keyboard('{Enter}');
  await tabTo(page, cell(page, 'SKU or description, row 1'));
  await page.user.paste(list.join('\n'));
  for (const [index, outcome] of [
    'Matched',
    'Needs a size',
    'Best guess',
    'Merged',
    'Unknown',
    'Bad quantity',
  ].entries()) {
    await expect(row(page, index + 3)).toContainText(outcome);
  }

  await tabTo(page, button(page, 'Export problem rows'));
  expect(String(await page.savedFile(button(page, 'Export problem rows'), 'csv'))).toContain(
    '7,NOPE-404,,,1,',
  );

  await press(page, button(page, `Size ${sized.sizes[1]}, row 4`));
  await expect(button(page, 'Confirm, row 5')).toBeFocused();
  await press(page, button(page, 'Other matches, row 5'));
  const candidates = await desk.call('quickOrder.candidates', {
    item: 'safety helmet',
    description: '',
  });
  const helmet = candidates
    .slice(1)
    .find(
      ({ sizes, stock, minOrderQty }) => sizes.length === 0 && stock >= 20 && minOrderQty <= 20,
    )!;
  await expect(page.getByRole('option')).toHaveCount(candidates.length);
  for (let step = 0; step < candidates.indexOf(helmet); step++)
    await page.user.keyboard('{ArrowDown}');
  await expectAccessible(page);
  await page.user.keyboard('{Enter}');
  await expect(row(page, 5)).toContainText('Matched');
  await expect(cell(page, 'Quantity, row 8')).toBeFocused();

  await press(page, button(page, 'Remove row 7'), true);
  await expect(cell(page, 'SKU or description, row 8')).toBeFocused();
  await page.user.keyboard('{Enter}');
  await page.user.keyboard(`6{Enter}${typed!.productId}{Enter}7{Enter}`);
  await press(page, button(page, 'Add 5 lines to cart'), true);

  const total =
    plain!.price * 5 + sized.price * 10 + helmet.price * 20 + short!.price * 6 + typed!.price * 7;
  await expect(page.getByRole('table', { name: 'Price Summary' })).toContainText(
    formatRupees(total),
  );
  await page.user.tab();
  await expect(button(page, 'Proceed to Address')).toBeFocused();
  await page.user.keyboard('{Enter}');
  await expect(page.getByRole('heading', { name: 'Deliver to' })).toBeFocused();
  await tabTo(page, page.getByRole('radio', { name: /^Primary/ }));
  await page.user.keyboard(' ');
  await press(page, button(page, 'Save & Proceed'));
  const cod = page.getByRole('radio', { name: 'Cash on Delivery' });
  await expect(cod).toBeVisible();
  await expect(page.getByRole('main').getByRole('heading', { name: /^Pay/ })).toBeFocused();
  await tabTo(page, page.getByRole('radio', { checked: true }).first());
  for (let step = 0; step < 4 && !(await cod.element()).matches(':checked'); step++)
    await page.user.keyboard('{ArrowDown}');
  await press(page, button(page, 'Make Payment'));
  await expect(page.getByRole('heading', { name: 'Order Placed Successfully!' })).toBeVisible();
});

test('a dropped workbook becomes a list, which shows what changed', async ({
  desk,
  page,
  sandbox,
  list,
}) => {
  await desk.registerBuyer();
  await desk.call('company.saveSite', SITE);
  const products = await list(
    ['Ball pen, blue, box of 50', 'Cotton floor mop', 'Masking tape, 24 mm'].map((productName) => ({
      productName,
    })),
  );
  const [pen, mop, tape] = products;
  const sheet = [['SKU', 'Quantity'], ...products.map(({ productId }) => [productId, 10])];
  const bytes = workbook({ Stores: sheet, Canteen: sheet.slice(0, 2) });
  const drop = async (name: string, content: Uint8Array) =>
    fireEvent.drop(await page.getByRole('heading', { name: 'Quick Order' }).element(), {
      dataTransfer: { files: [page.file(name, content)], types: ['Files'] },
    });
  await desk.goto('/quick-order');
  await drop('cut.xlsx', bytes.slice(0, 100));
  await expect(page.getByRole('alert')).toContainText(
    'cut.xlsx was not readThis workbook is damaged',
  );
  await drop('indent.xlsx', bytes);
  await button(page, 'Stores').click();
  await button(page, 'Use these columns').click();
  await button(page, 'Add 3 lines to cart').click();

  await expect(page.getByRole('list', { name: 'Cart' })).toBeVisible();
  await button(page, 'Save as list').click();
  await page.getByLabel('Name of a new list').fill('Monthly stores');
  await expectAccessible(page);
  await page.user.keyboard('{Enter}');
  await button(page, 'View list').click();
  await desk.checkOut();
  await desk.call('wishlist.set', { productKey: pen!.productKey, wished: true });
  await desk.allSent();

  await changeProduct(sandbox, pen!, { kPrice: 90 });
  await changeProduct(sandbox, mop!, { inStock: 0 });
  await changeProduct(sandbox, tape!, { inStock: 4, kPrice: 110 });
  await expect(page.getByText('Only 4 in stock')).toBeVisible();
  await expect(page.getByText('Down from ₹100')).toBeVisible();
  await expectAccessible(page);

  await desk.goto('/my-orders');
  await page.getByRole('button', { name: /^Reorder / }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('row').nth(1)).toContainText(
    'Cotton floor mopProduct is out of stock.Left out',
  );
  await dialog.getByRole('checkbox').check();
  await expectAccessible(page);
  await button(page, 'Add 2 lines to cart').click();
  await expect(page.getByRole('table', { name: 'Price Summary' })).toContainText('₹1,340.00');

  await changeProduct(sandbox, mop!, { inStock: 50 });
  await desk.goto('/lists');
  await expect(page.getByRole('row', { name: /Monthly stores/ })).toContainText(
    '1 price drop1 back in stock',
  );
  await page.getByRole('link', { name: /^Wishlist/ }).click();
  await expect(page.getByText('Down from ₹100')).toBeVisible();
  await button(page, 'Mark as seen').click();
  await expect(page.getByText('Down from ₹100')).toBeHidden();
});

test('pieces become boxes, and a remainder is rounded by keyboard', async ({
  desk,
  page,
  list,
}) => {
  await list([
    {
      productId: 'RIV-9',
      productName: 'Rivets, box of 200',
      unit: 'box',
      kPrice: 500,
      mrp: 500,
      inStock: 500,
    },
  ]);
  await desk.goto('/quick-order');
  await button(page, 'Paste a sample indent of 200 lines').click();
  await expect(button(page, 'Read list')).toBeFocused();
  await expect(cell(page, 'Paste a list')).toHaveValue(/This is a sample indent/);

  await cell(page, 'Paste a list').fill('RIV-9 - 600 pcs\nRIV-9 - 650 pcs');
  await button(page, 'Read list').click();
  await expect(row(page, 1)).toContainText('3 × 200 = 600 pieces');
  await expect(row(page, 1)).toContainText('₹2.50 a piece');
  await expect(button(page, 'Take 3 (600 pieces) for ₹1,500, row 2')).toBeVisible();
  await cell(page, 'Quantity, row 2').click();
  await press(page, button(page, 'Take 4 (800 pieces) for ₹2,000, row 2'));
  await expect(row(page, 2)).toContainText('Added to row 1, which makes 7.');
  await expect(button(page, 'Add 1 line to cart')).toBeFocused();

  const more = [
    'Dear Sir,',
    'Rivets box of 200 - 1',
    ...Array(50).fill('RIV-9 - 1'),
    'RIV-9 - 250 pcs',
  ];
  await cell(page, 'Paste a list').fill(more.join('\n'));
  await button(page, 'Read list').click();
  await expect(button(page, 'Confirm 1 sure row')).toBeVisible();
  await page.user.tab();
  await page.user.tab();
  await expect(button(page, 'Confirm 1 sure row')).toBeFocused();
  await button(page, 'Other matches, row 4').click();
  await expect(page.getByRole('option').first()).toContainText(/Minimum 1.*₹2.50 a piece/);
  await page.user.keyboard('{Escape}');
  await button(page, 'Confirm 1 sure row').click();
  // The next question is on the second page, and a held Enter does not answer it.
  const take = button(page, 'Take 1 (200 pieces) for ₹500, row 55');
  await expect(take).toBeFocused();
  expect(await fireEvent.keyDown(await take.element(), { key: 'Enter', repeat: true })).toBe(false);
  await button(page, 'Clear').click();
  await expect(page.getByRole('dialog')).toContainText('Clear 54 rows and 1 skipped line?');
});
