import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { entryFile } from '../../src/main/platform/entries.ts';
import { PNG } from '../orders/support.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, SITE, test } from './support/fixtures.ts';
import type { Page } from './support/page.ts';

const PHOTO = Buffer.from(PNG, 'base64');

async function play(page: Page, ...steps: (string | RegExp)[]) {
  for (const name of steps) {
    const button = page.getByRole('group', { name: /next step/ }).getByRole('button', { name });
    await button.click();
    await expect(button).toBeHidden();
  }
}

test('an order is shipped, delivered, returned, refunded and reviewed, and another is cancelled', async ({
  desk,
  page,
  list,
}) => {
  const [product] = await list([{ kPrice: 1250, mrp: 1500, gstRate: 18 }]);
  await desk.registerBuyer();
  await desk.call('company.saveSite', SITE);
  async function placeOrder(quantity: number) {
    await desk.addToCart([product!], quantity);
    const { orderId } = await desk.checkOut();
    await desk.allSent();
    return orderId;
  }
  const orderId = await placeOrder(8);

  const operator = async (...args: string[]) => {
    const place = ['--data-dir', desk.dataDir, '--marketplace', desk.marketplaceFile];
    return (
      await promisify(execFile)(process.execPath, [entryFile('cli'), ...place, 'operator', ...args])
    ).stdout;
  };
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const dialog = page.getByRole('dialog');

  // The seller ships it in two parts.
  await desk.goto('/my-orders');
  await link('Track').click();
  await play(page, 'Accept the order', 'Pack the order');
  await operator(
    'orders',
    'ship',
    orderId,
    '--line',
    '1=5',
    '--carrier',
    'Sample Carrier',
    '--tracking',
    'SC1001',
    '--invoice',
    'INV/26/17',
  );
  await expect(page.getByText('Shipment 1 dispatched')).toHaveCount(2);
  await expect(page.getByRole('article', { name: 'Shipment 1' })).toContainText('INV/26/17');
  await expect(page.getByRole('article', { name: 'Still to ship' })).toContainText('3 ×');
  await expect(button('Cancel order')).toBeHidden();
  await play(page, 'Deliver the order', 'Ship the order', 'Deliver the order');

  // Two damaged pieces go back, with a photo.
  await button('Return').first().click();
  await dialog.getByLabel('Quantity').fill('2');
  await dialog.getByLabel('What happened?').fill('The shells are cracked.');
  await dialog.getByLabel('Refund to').fill('sample@bank');
  await button('Request return').click();
  await expect(dialog.getByRole('alert')).toHaveText(
    'Add a photo or a video that shows the goods.',
  );
  await page.pickFile('crack.png', PHOTO, 'image/png');
  await expect(button('Remove crack.png')).toBeVisible();
  await expectAccessible(page);
  await button('Request return').click();

  await play(page, /^Approve/);
  const returned = page.getByRole('article', { name: /^Return RT-/ });
  await expect(returned).toContainText(/RA-\w{8}/);
  expect(await page.savedFile(button('crack.png'), 'png')).toEqual(PHOTO);
  await play(page, /^Pick up/, /^Inspect/, /^Refund/);
  await expect(page.getByRole('main').getByText('₹2,500.00 refunded')).toHaveCount(3);

  // A review reaches the product’s page.
  await page
    .getByRole('navigation', { name: 'Breadcrumb' })
    .getByRole('link', { name: 'My Orders' })
    .click();
  await link('Rate & Review').click();
  await button('Rate & Review').first().click();
  await dialog.getByRole('radio', { name: '4 stars' }).check();
  await dialog.getByLabel('Your review').fill('Sound, <b>but</b> badly packed.');
  await expectAccessible(page);
  await button('Submit review').click();
  await desk.allSent();
  await desk.goto(`/order/${orderId}`);
  await expect(page.getByRole('img', { name: '4 of 5 stars' })).toHaveCount(2);

  await link(product!.productName).first().click();
  await expect(page.getByText('Sound, <b>but</b> badly packed.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Rating distribution' })).toContainText('4 star100%');

  // Its points pay for an order that is cancelled, and come back.
  await desk.goto(`/order/${await placeOrder(1)}`);
  await button('Cancel order').click();
  await dialog.getByLabel('Reason').fill('Ordered by mistake');
  await button('Request cancellation').click();
  await expect(
    page.getByRole('status').filter({ hasText: 'Cancellation requested' }),
  ).toBeVisible();
  await play(page, 'Confirm the cancellation');
  // The dialog's opener has gone, and so has the last button that was pressed.
  await expect(page.locator('main :focus')).toHaveCount(1);

  await desk.goto('/my-offers');
  await expect(page.getByRole('heading', { name: '75 points' })).toBeVisible();
  await expect(page.getByRole('table').locator('td:last-child')).toHaveText([
    '+75',
    '−75',
    '−25',
    '+100',
  ]);
  await button('Use Points Now').click();
  await expect(page).toHaveURL(/product-grids/);

  // Help raises a seller ticket, which is answered and escalated.
  await desk.goto('/my-orders?status=Cancelled');
  await button('Views').click();
  await page.getByLabel('Name for this view').fill('Called off');
  await button('Save view').click();
  await expect(button('View: Called off')).toBeVisible();
  await expectAccessible(page);
  await desk.goto('/my-orders');
  await button('Views').click();
  await link('Called off').click();
  await expect(link('Rate & Review')).toBeHidden();
  await page.getByRole('table').getByRole('link', { name: 'Help' }).click();
  await page.getByLabel('Subject').fill('Was anything billed?');
  await page.getByLabel('What happened?').fill('Please confirm that no invoice was raised.');
  await button('Submit ticket').click();
  await expect(page.getByText(/You can escalate once/)).toBeVisible();
  await desk.allSent();

  const [{ id }] = JSON.parse(await operator('queue', '--kind', 'ticket', '--json')).slice(-1);
  await operator('tickets', 'reply', id, 'We have asked the seller.');
  await button('Escalate').click();
  await dialog.getByLabel('What is still wrong?').fill('We need it in writing.');
  await dialog.getByRole('button', { name: 'Escalate' }).click();
  await expect(page.locator('[aria-current=step]')).toHaveText('Grievance officer');
  await desk.allSent();
  await play(page, 'Reply', 'Resolve');

  await page
    .getByRole('navigation', { name: 'Breadcrumb' })
    .getByRole('link', { name: 'Help & Support' })
    .click();
  await expect(page.getByRole('row', { name: id })).toContainText('Resolved');
});
