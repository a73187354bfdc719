import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { productPath } from '../../src/domain/product.ts';
import { entryFile } from '../../src/main/platform/entries.ts';
import { productUpdates } from '../../src/marketplace/catalogue-feed.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, SITE, test } from './support/fixtures.ts';
import { button } from './support/parts.ts';

const SHOPIFY_EXPORT = `Handle,Title,Vendor,Product Category,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price,Variant Compare At Price
vest,Zephyr vest,Zephyr,Workwear,Size,M,ZV-M,40,180.00,220.00
vest,,,,,L,ZV-L,25,190.00,220.00
gloves,"Zephyr gloves, box of 100",Zephyr,Workwear,Title,Default Title,ZG-100,500,450.00,
mop,Zephyr mop,Zephyr,Cleaning,Title,Default Title,ZM-1,60,120.50,
`;

const MAIL = `Dear Sir,
Thanks for the quick delivery last week.
ZV-M - 10 nos (urgent)
ZV-L - 4
ZG-100 - 200 pcs
zephyr mopp - 3
Regards
Stores

On Mon, 3 Aug 2026, Stores wrote:
> ZV-M - 25 nos`;

test('a mail becomes an order for goods from a Shopify export, with every line accounted for', async ({
  desk,
  page,
  sandbox,
}) => {
  const file = join(sandbox.folder, 'products_export.csv');
  writeFileSync(file, SHOPIFY_EXPORT);
  const { stdout } = await promisify(execFile)(process.execPath, [
    ...[entryFile('cli'), 'operator', 'import', file, '--approve', '--json'],
    ...['--marketplace', desk.marketplaceFile, '--data-dir', join(sandbox.folder, 'operator')],
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ imported: 4, problems: [] });
  const imported = async () => (await desk.call('catalogue.search', { text: 'zephyr' })).items;
  await expect.poll(imported).toHaveLength(4);
  const removals = (await imported()).map((item) => productUpdates(productPath(item), null));

  try {
    await desk.registerBuyer();
    await desk.call('company.saveSite', SITE);
    await desk.goto('/quick-order');
    await page.getByLabel('Paste a list').fill(MAIL);
    await button(page, 'Read list').click();
    const numbersIn = (name: string) => page.getByRole('table', { name }).getByRole('rowheader');
    await expect(numbersIn('Skipped lines')).toHaveText(['1', '2', '7', '8', '10', '11']);
    await expect(numbersIn('Rows of the list')).toHaveText(['3', '4', '5', '6', '12']);
    await expect(page.getByText('2 × 100 = 200 pieces')).toBeVisible();

    await button(page, 'Make it a row, row 11').click();
    await expect(page.getByText('Added to row 3, which makes 35.')).toBeVisible();
    await button(page, 'Remove row 11').click();
    await button(page, 'Confirm, row 6').click();

    // A second list, whose columns need a word from the buyer, and only once.
    const indent = 'SKU,Required qty,Approved qty\nZM-1,9,1\n';
    for (const isFirst of [true, false]) {
      await page.pickFile('indent.csv', indent, 'text/csv');
      const approved = page.getByLabel('Column C Approved qty');
      if (isFirst) {
        await button(page, 'Use these columns').click();
        await expect(page.getByRole('alert')).toContainText('holds the quantity');
        await expectAccessible(page);
        await approved.selectOption('Quantity');
      }
      await expect(approved).toHaveValue('quantity');
      await button(page, 'Use these columns').click();
      await expect(page.getByText(`which makes ${isFirst ? 4 : 5}.`).first()).toBeVisible();
    }

    await button(page, 'Add 4 lines to cart').click();
    await button(page, 'Proceed to Address').click();
    await button(page, 'Save & Proceed').click();
    await page.getByRole('radio', { name: 'Cash on Delivery' }).check();
    await button(page, 'Make Payment').click();
    await expect(page.getByRole('heading', { name: 'Order Placed Successfully!' })).toBeVisible();
    const { orders } = await desk.call('orders.list', {});
    const order = await desk.call('orders.get', { id: orders[0]!.id });
    expect(order!.lines.map((line) => `${line.productId} ${line.quantity}`).sort()).toEqual([
      'ZG-100 2',
      'ZM-1 5',
      'ZV-L 4',
      'ZV-M 10',
    ]);
    expect(order!.totals.total).toBe(1_800_00 + 760_00 + 900_00 + 602_50);
  } finally {
    await sandbox.update(Object.assign({}, ...removals));
  }
});
