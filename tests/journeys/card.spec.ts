import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectProblem, expectWellMade, field, goToPayment, SITE } from './support/buying.ts';
import { expect, newBuyer, test } from './support/fixtures.ts';
import { button, heading } from './support/storefront.ts';

const placed = (page: Page) => page.getByRole('heading', { name: 'Order Placed Successfully!' });

test('a declined card keeps the cart, and no card or OTP is left on disk', async ({ openDesk }) => {
  // With a sandbox of its own, so that the marketplace's files and log are searched too.
  const desk = await openDesk({ args: ['--products=30'] });
  const { page } = desk;
  const buyer = newBuyer();
  const otp = (await desk.call('account.sendOtp', buyer.person)).sandboxCode!;
  await desk.call('account.register', { ...buyer, proof: { method: 'otp', otp } });
  await desk.call('company.saveSite', SITE);
  await desk.catalogueSynced();
  const [product] = (await desk.call('catalogue.search', { stock: { min: 100 } })).items;
  const fillCart = () => desk.addToCart([{ productKey: product!.key }], product!.minOrderQty);
  await fillCart();
  await goToPayment(page);

  const cvv = '737';
  const holder = 'Name Only On The Card';
  const expiry = `11/${(new Date().getFullYear() + 4) % 100}`;
  async function pay(number: string, changes = {}) {
    const typed = {
      'Card number': number,
      Expiration: expiry,
      CVV: cvv,
      'Name on card': holder,
      ...changes,
    };
    for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
    await button(page, 'Make Payment').click();
  }

  await expect(page.getByRole('radio', { name: 'Credit/Debit Card' })).toBeChecked();
  await pay('4111 1111 1111 1112', { Expiration: '01/20', CVV: '1' });
  await expectProblem(page, 'Card number', 'Enter a valid card number.');
  await expectProblem(page, 'Expiration', 'This card has expired.');
  await expectProblem(page, 'CVV', 'The CVV has 3 digits.');
  await expectWellMade(page, 'payment');

  await pay('4000000000000002');
  await expect(page).toHaveURL(/\/payment-fail/);
  await expect(page.getByRole('main')).toContainText('Your bank declined this card.');
  await expect(page.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible();
  await page.getByRole('link', { name: 'Try again' }).click();

  await pay('5555 5555 5555 4444');
  await expect(page).toHaveURL(/\/payment-Success/);
  await expect(placed(page)).toBeVisible();
  await expect(page.getByRole('main')).toContainText(
    'was charged to your Mastercard ending in 4444',
  );
  await desk.goto('/payment-fail');
  await expect(heading(page)).toHaveText('Payment successful');

  await test.step("NEFT/RTGS shows the account on the order's page", async () => {
    await fillCart();
    await goToPayment(page);
    await page.getByRole('radio', { name: 'NEFT/RTGS' }).check();
    await button(page, 'Make Payment').click();
    await expect(placed(page)).toBeVisible();
    await page.getByRole('link', { name: /^PO\// }).click();
    await expect(page.getByText('Payment due')).toBeVisible();
    await expect(page.getByText('SMPL0000000')).toBeVisible();
    await expectWellMade(page, 'order-payment');
  });

  const stored = await page.evaluate(() =>
    JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state]),
  );
  await desk.stop();
  const files = readdirSync(desk.dataDir, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile(),
  );
  const all =
    stored +
    files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1')).join('\n');
  expect(all).toContain('"last4":"4444"');
  // A few letters or digits can turn up inside any id or time, so those must stand by themselves.
  const secrets = [
    /(5555 ?){3}4444/,
    /4000 ?(0000 ?){2}0002/,
    /\bcvv[\\"']*\s*[:=]/i,
    `"${cvv}"`,
    `"${expiry}"`,
    holder,
    `\\b${otp}\\b`,
  ];
  expect(secrets.filter((secret) => new RegExp(secret).test(all))).toEqual([]);
});
