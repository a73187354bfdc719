import { formatRupees, sumOf } from '../../src/domain/money.ts';
import { csvRows, paise, pdfPages, xlsxRows, xmlElements } from '../finance/read-files.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, SITE, test, type ScreenDesk } from './support/fixtures.ts';
import type { Page } from './support/page.ts';

async function fillCart(desk: ScreenDesk, ...searches: string[]) {
  for (const text of searches) {
    const { items } = await desk.call('catalogue.search', { text });
    const { key, sizes } = items.find(({ stock }) => stock >= 120)!;
    await desk.call('cart.add', {
      items: [{ productKey: key, size: sizes[0] ?? null, quantity: 24 }],
    });
  }
}

const checkOut = async (desk: ScreenDesk, costCentre: string) =>
  (await desk.checkOut({ costCentre, payment: { method: 'bank' } })).payable;

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('button', { name });

async function exported(page: Page, name: RegExp, extension: string) {
  await button(page, 'Export').click();
  return page.savedFile(page.getByRole('menuitem', { name }), extension);
}

/** Opens Spend for a new company, and has it order for two cost centres. */
async function spend(desk: ScreenDesk) {
  const { page } = desk;
  await desk.registerBuyer();
  await desk.call('company.saveSite', SITE);
  await desk.goto('/spend');
  await expect(page.getByText('No spend in this period')).toBeVisible();

  await fillCart(desk, 'safety helmet', 'BRG.6204-2Z', 'polo');
  const plant = await checkOut(desk, 'Plant');
  await fillCart(desk, 'copier paper');
  const office = await checkOut(desk, '=कार्यालय');
  await desk.allSent();
  const total = formatRupees(plant + office);
  await expect(button(page, /^Total spend/)).toContainText(total);
  return { plant, office, total };
}

test('without the marketplace, a quotation, the figures and the order behind one', async ({
  desk,
  page,
  sandbox,
}) => {
  const main = page.getByRole('main');
  const { office, total } = await spend(desk);
  await sandbox.stop();
  await fillCart(desk, 'kettle', 'mug');
  await desk.goto('/multi-step-checkout');
  const [quotation] = await pdfPages(
    await page.savedFile(button(page, 'Download quotation'), 'pdf'),
  );
  expect(quotation).toContain(
    `Total, with GST ${formatRupees((await desk.call('cart.get')).total)}`,
  );
  await checkOut(desk, '');

  await desk.goto('/spend');
  await expect(button(page, /^Committed/)).toContainText(total);
  await expect(
    main.getByText(/Not counted: .* that the marketplace does not have yet/),
  ).toBeVisible();
  await page.getByRole('tab', { name: 'By cost centre' }).click();
  await main
    .getByRole('row', { name: /कार्यालय/ })
    .getByRole('button')
    .first()
    .click();
  const dialog = page.getByRole('dialog', { name: 'Committed: =कार्यालय' });
  await expect(dialog.getByRole('row', { name: /1 order/ })).toContainText(formatRupees(office));
  await expectAccessible(page);
  await dialog.getByRole('link').click();
  async function downloadAndLeave() {
    (await button(page, 'Download PO').element()).click();
    page.moveTo('/my-orders');
  }
  const [order] = await pdfPages(await page.savedFile({ click: downloadAndLeave }, 'pdf'));
  expect(order).toContain(`Total, with GST ${formatRupees(office)}`);
  await page.goBack();
  await page.goBack();
  await dialog.getByRole('button', { name: 'Close' }).click();
});

test('the register and Tally, without the marketplace', async ({ desk, page, sandbox }) => {
  const { plant, office } = await spend(desk);
  await sandbox.stop();
  const rows = csvRows(await exported(page, /CSV/, 'csv'));
  expect(sumOf(rows, (row) => paise(row.Total))).toBe(plant + office);
  expect(paise((await xlsxRows(await exported(page, /Excel/, 'xlsx'))).at(-1)!.Total)).toBe(
    plant + office,
  );

  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: /Tally/ }).click();
  await button(page, 'Names in your books').click();
  await page.getByLabel('Purchases ledger').fill('Stores & Spares');
  await page.getByRole('dialog').getByRole('textbox').last().fill('Our name for them');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save names' }).click();
  await button(page, 'Masters').click();
  await expect(page.getByRole('button', { name: 'Export 0 new masters' })).toBeDisabled();
  await expect(page.getByRole('checkbox', { name: 'Stores & Spares' })).not.toBeChecked();
  await page.getByRole('checkbox', { name: 'Our name for them' }).check();
  await expectAccessible(page);
  const masters = await page.savedFile(
    page.getByRole('button', { name: 'Export 1 new master' }),
    'xml',
  );
  expect(xmlElements(masters, 'NAME').map(({ textContent }) => textContent)).toEqual([
    'Our name for them',
  ]);
  const vouchers = xmlElements(
    await page.savedFile(button(page, /Export \d+ orders/), 'xml'),
    'VOUCHERNUMBER',
  );
  expect(new Set(vouchers.map(({ textContent }) => textContent))).toEqual(
    new Set(rows.map((row) => row['PO number'])),
  );
  await page.getByRole('button', { name: 'Mark as exported' }).click();
  await expect(page.getByText(`${vouchers.length} exported before`)).toBeVisible();
  await expectAccessible(page);
});

test('other dates', async ({ desk, page }) => {
  const main = page.getByRole('main');
  const { total } = await spend(desk);
  await main.getByLabel('To', { exact: true }).fill('31/03/2020');
  await button(page, 'Show dates').click();
  await expect(main.getByText('The end is before the start.')).toBeVisible();
  await main.getByLabel('From').fill('04/13/2019');
  await button(page, 'Show dates').click();
  await expect(main.getByText('Enter a date as DD/MM/YYYY.')).toBeVisible();
  await main.getByLabel('From').fill('01042019');
  await button(page, 'Show dates').click();
  await expect(main.getByText('No spend in this period')).toBeVisible();
  await expect(main.getByLabel('From')).toHaveValue('01/04/2019');
  const period = main.getByLabel('Period');
  await period.selectOption((await period.locator('option').first().element()).textContent);
  await expect(button(page, /^Total spend/)).toContainText(total);
});

test('checkout asks who is billed where that is open', async ({ desk, page }) => {
  const main = page.getByRole('main');
  await desk.registerBuyer();
  const unit = { gstin: '29AABCR1718E1ZL', legalName: 'Sample Unit', address: null, sez: true };
  await desk.call('company.saveRegistration', unit);
  await desk.call('company.saveSite', { ...SITE, gstin: null });
  await fillCart(desk, 'safety helmet');
  await desk.goto('/multi-step-checkout?step=shipping');
  await button(page, 'Save & Proceed').click();
  await expect(main).toContainText('Choose the GST registration that this order is billed to.');
  await main.getByRole('radio', { name: /Sample Unit/ }).check();
  await button(page, 'Save & Proceed').click();
  await expect(main).toContainText('SEZ unit');
  await expect(main.getByRole('columnheader', { name: 'IGST' })).toBeVisible();
});
