import { gridRoute } from '../../src/renderer/app/paths.ts';
import { changeProduct } from '../support/desk.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, newBuyer, SITE, test } from './support/fixtures.ts';
import { button, toasts } from './support/parts.ts';

test('a code is imported, found, ordered, checked for its price, corrected and forgotten', async ({
  desk,
  page,
  list,
  sandbox,
}) => {
  const [flask, funnel] = await list([
    { productName: 'Conical flask' },
    { productName: 'Glass funnel' },
  ]);
  await desk.registerBuyer();
  await desk.call('company.saveSite', SITE);
  await desk.addToCart([funnel!, flask!]);
  const { orderId } = await desk.checkOut();
  await desk.allSent();
  const main = page.getByRole('main');

  await desk.goto('/items');
  await expect(main).toContainText('No items yet');
  await page.pickFile('items.csv', `Item code,SKU\nQC-0451,${flask!.productId}\nQC-2,NOPE-404`);
  await expect(page.getByRole('dialog')).toContainText('No product has the SKU “NOPE-404”.');
  await button(page, 'Import 1 item').click();
  await expect(toasts(page)).toContainText('Imported 1 item.');
  await expect(page.getByRole('row', { name: /QC-0451/ })).toContainText('Conical flask');
  await expectAccessible(page);
  expect(String(await page.savedFile(button(page, 'Download to edit'), 'csv'))).toContain(
    'QC-0451',
  );

  await desk.goto(`${gridRoute()}?q=qc+0451`);
  await expect(main).toContainText("QC-0451 is your company's code for Conical flask.");
  await desk.goto(`/order/${orderId}`);
  await expect(main).toContainText('Our code QC-0451');

  await changeProduct(sandbox, flask!, { kPrice: 112, mrp: 112 });
  await desk.goto('/quick-order');
  await page.getByLabel('Paste a list').fill('QC-0451 - 3');
  await button(page, 'Read list').click();
  await expect(main).toContainText('Remembered');
  await expect(main).toContainText(/Up 12%\s*Last paid ₹100/);
  await button(page, 'Change, row 1').click();
  await page.getByRole('dialog').getByRole('combobox').fill('glass funnel');
  await page.getByRole('option', { name: /Glass funnel/ }).click();
  await button(page, 'Add 1 line to cart').click();
  await expect(page.getByRole('list', { name: 'Cart' })).toContainText('Last paid ₹100');

  await desk.goto('/items');
  await page.getByLabel('Code, wording, product or SKU').fill('funnel');
  await expect(page.getByRole('row', { name: /QC-0451/ })).toContainText('Glass funnel');
  await button(page, 'Forget QC-0451').click();
  await button(page.getByRole('dialog'), 'Forget').click();
  await expect(main).toContainText('Nothing matches');
});

test('the approver sees what a request costs over the last order', async ({
  desk: admin,
  openDesk,
  page,
  list,
  sandbox,
}) => {
  const [flask] = await list([{ productName: 'Volumetric flask' }]);
  await admin.registerBuyer();
  await admin.call('company.saveSite', SITE);
  await admin.addToCart([flask!]);
  await admin.checkOut();
  const { person } = newBuyer();
  await admin.call('team.invite', { contact: person.phone, role: 'buyer', limit: 100 });
  await admin.allSent();
  await changeProduct(sandbox, flask!, { kPrice: 125, mrp: 125 });

  const buyer = await openDesk();
  await buyer.registerBuyer({ person, business: null });
  await buyer.call('invitations.accept', { companyId: (await admin.call('company.get'))!.id });
  await buyer.until('the company', async () => (await buyer.call('company.get'))?.sites.length);
  await buyer.until(
    'the price',
    async () =>
      (await buyer.call('catalogue.product', { key: flask!.productKey }))?.product.price === 125_00,
  );
  await buyer.addToCart([flask!], 4);
  const { checkoutId, payable } = await buyer.call('checkout.price', { siteId: SITE.id });
  await buyer.call('approvals.request', { siteId: SITE.id, checkoutId, expectedPayable: payable });

  await admin.goto(`/approval/${checkoutId}`);
  await expect(page.getByRole('main')).toContainText(
    '₹100.00 more than the company last paid, on 1 line',
  );
  await expect(page.getByRole('table', { name: 'Items' })).toContainText(/Up 25%\s*Last paid ₹100/);
});
