import { changeProduct } from '../support/desk.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, SITE, test } from './support/fixtures.ts';
import {
  button,
  chooseFromAccountMenu,
  field,
  goToPayment,
  navbar,
  toasts,
} from './support/parts.ts';

test('orders made offline survive a restart, and one that changed waits for a decision', async ({
  desk,
  page,
  sandbox,
  list,
}) => {
  const [steady, changing, unwanted] = await list([
    { kPrice: 100 },
    { kPrice: 200, mrp: 300 },
    { kPrice: 50 },
  ]);
  await desk.registerBuyer();
  await desk.call('company.saveSite', SITE);
  await desk.addToCart([steady!], 1);
  await desk.allSent();
  await desk.goto('/wishlist');
  const entry = (text: string) =>
    page.getByRole('main').getByRole('listitem').filter({ hasText: text });

  async function order() {
    await goToPayment(page);
    await page.getByRole('radio', { name: 'Cash on Delivery' }).check();
    await button(page, 'Make Payment').click();
    await expect(page.getByRole('heading', { name: 'Waiting to be sent' })).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/placed/i);
  }

  // Three orders and a profile change are saved without the marketplace.
  await sandbox.stop();
  await expect(navbar(page)).toContainText('Offline');
  await order();
  await desk.addToCart([changing!], 10);
  await order();
  await desk.addToCart([unwanted!], 1);
  await order();
  await chooseFromAccountMenu(page, 'Profile');
  await button(page, 'Update Profile').click();
  // The demo buyer's, which only the marketplace can know.
  await field(page, 'Email').fill('demo@example.com');
  await field(page, 'Name').fill('Renamed Offline');
  await button(page, 'Save changes').click();
  await expect(toasts(page)).toContainText('Waiting to be sent');
  await expect(toasts(page)).not.toContainText('successfully');

  await chooseFromAccountMenu(page, 'Logout');
  await expect(page.getByRole('dialog')).toContainText(
    'That includes 3 orders that the marketplace does not have yet.',
  );
  await expect(page.getByRole('dialog')).toContainText('Signing in needs a connection');
  await button(page, 'Stay signed in').click();

  // After a restart they still wait, and one is discarded.
  await desk.restart();
  await desk.goto('/my-orders');
  await expect(page.getByRole('row', { name: /Waiting to be sent/ })).toHaveCount(3);
  await expect(page.getByRole('main')).not.toContainText('To be sent');
  await desk.goto('/outbox');
  await button(entry('Order of 1 line, ₹50.00'), 'Discard').click();
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect(page.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible();

  // Back online, what is unchanged goes out and the rest is shown.
  await desk.stop();
  await sandbox.start();
  await changeProduct(sandbox, changing!, { kPrice: 250, inStock: 6 });
  desk.start();
  await desk.goto('/outbox');
  await expect(entry('demo@example.com')).toContainText(
    'User already exists with this Email ID or Mobile No.',
  );
  await expect(entry('₹2,000.00')).toContainText('Needs your decision');
  await expectAccessible(page);
  expect((await desk.call('orders.list', {})).counts).toMatchObject({ OnHold: 1, Unsent: 1 });

  await button(entry('demo@example.com'), 'Try again').click();
  await desk.allSent();
  await button(entry('Refused'), 'Edit').click();
  await expect(field(page, 'Name')).toHaveValue('Renamed Offline');
  await expect(field(page, 'Email')).toHaveValue('demo@example.com');
  await field(page, 'Email').fill(`corrected.${Date.now()}@example.com`);
  await button(page, 'Save changes').click();
  await expect(toasts(page)).toContainText('Profile updated successfully');
  await expect(entry('Refused')).toHaveCount(0);

  // The buyer sees both amounts and agrees.
  await button(page, 'Review').click();
  await expect(page.getByRole('list', { name: 'What changed' }).getByRole('listitem')).toHaveText([
    'Beaker 2 has only 6 in stock; you asked for 10.',
    'Beaker 2 was ₹200.00 and is now ₹250.00.',
  ]);
  await expect(page.getByRole('dialog').getByRole('cell')).toHaveText(['₹2,000.00', '₹1,500.00']);
  await changeProduct(sandbox, changing!, { kPrice: 260 });
  await expect(page.getByRole('dialog')).toContainText('changed from ₹1,500.00 to ₹1,560.00');
  await expect(button(page, 'Send the revised order')).toBeDisabled();
  await expectAccessible(page);
  await field(page, 'Go on with ₹1,560.00').check();
  await expect(page.getByText('Payment: Cash on Delivery.')).toBeVisible();
  await button(page, 'Send the revised order').click();
  await expect(page.getByText('Everything has been sent')).toBeVisible();

  const company = await desk.call('company.get');
  const stored = await sandbox.read(`Company/${company!.id}/Orders`);
  const amounts = Object.values<{ frozen: { payable: number } }>(stored).map(
    ({ frozen }) => frozen.payable,
  );
  expect(amounts.sort((a, b) => a - b)).toEqual([100_00, 1560_00]);
});
