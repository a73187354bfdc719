import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { productFieldUpdates } from '../../src/marketplace/catalogue-feed.ts';
import { ledgerUpdates } from '../../src/marketplace/points-record.ts';
import {
  addToCart,
  expectProblem,
  expectWellMade,
  field,
  goToPayment,
  SITE,
} from './support/buying.ts';
import { expect, newBuyer } from './support/fixtures.ts';
import { test } from './support/listed-products.ts';
import { databaseOf } from './support/marketplace.ts';
import { button, heading } from './support/storefront.ts';

const IN_MAHARASHTRA = { gstNo: '27AAPFU0939F1ZV', gstRate: 18 };
const IN_KARNATAKA = { gstNo: '29AABCR1718E1ZL', gstRate: 18 };

const summary = (page: Page) => page.getByRole('table', { name: 'Price Summary' });
const cartRows = (page: Page) => page.getByRole('list', { name: 'Cart' }).getByRole('listitem');
const placed = (page: Page) => page.getByRole('heading', { name: 'Order Placed Successfully!' });

test('an older account goes through all four steps, and pays by UPI', async ({
  desk,
  page,
  sandbox,
  list,
}) => {
  const database = databaseOf(sandbox);
  const change = (product: ProductRecord, fields: Partial<ProductRecord>) =>
    database.update(productFieldUpdates(recordPath(product), fields));
  const [local, distant, spare] = await list([
    { ...IN_MAHARASHTRA, mrp: 125 },
    { ...IN_KARNATAKA, productName: `<i>काँच</i> flask ${'with a very long name '.repeat(12)}` },
    { productName: 'Spare beaker' },
  ]);
  const { person } = newBuyer();
  const { sandboxCode } = await desk.call('account.sendOtp', person);
  await desk.call('account.register', {
    person,
    business: null,
    proof: { method: 'otp', otp: sandboxCode! },
  });
  await desk.call('profile.update', {
    name: person.name,
    addressLine1: '12, Mall Road, Pune, Maharashtra, 411001, India',
  });
  await addToCart(desk, [local!, distant!, spare!]);
  await desk.goto('/multi-step-checkout');

  await test.step('the cart: quantities, removal, a shortage and a new price', async () => {
    await button(page, 'Increase quantity of Beaker 1').click({ clickCount: 3 });
    await expect(summary(page).getByRole('row', { name: 'Total' })).toContainText('₹600.00');
    await button(page, 'Decrease quantity of Spare beaker').click();
    await expect(page.getByRole('dialog')).toContainText('Do you want to remove item from cart?.');
    await button(page, 'Remove').click();
    await expect(cartRows(page)).toHaveCount(2);

    await change(local!, { inStock: 1 });
    await change(distant!, { kPrice: 118, mrp: 118 });
    await expect(page.getByText('Only 1 in stock; you asked for 4.')).toBeVisible();
    await expect(page.getByText('Price changed from ₹100 to ₹118')).toBeVisible();
    await expect(button(page, 'Proceed to Address')).toBeDisabled();
    await expectWellMade(page, 'cart');
    await field(page, 'Quantity of Beaker 1').fill('1');
    await button(page, 'Accept new prices').click();
    await button(page, 'Proceed to Address').click();
  });

  await test.step('business details are asked for once, then an address', async () => {
    await field(page, 'Company name').fill('Sample Works');
    await field(page, 'GSTIN').fill(IN_KARNATAKA.gstNo);
    await button(page, 'Save business details').click();
    await button(page, 'Save & Proceed').click();
    await expect(
      page.getByText('Please select Address Type (Primary or Secondary)!'),
    ).toBeVisible();

    await page.getByRole('radio', { name: 'Secondary Address' }).check();
    await field(page, 'Address').fill('Half typed');
    await button(page, 'Save & Proceed').click();
    await expectProblem(page, 'State', 'Choose a state.');
    await expectWellMade(page, 'shipping');
    await page.getByRole('radio', { name: 'Primary Address' }).check();
    await expect(field(page, 'Address')).toHaveValue('12, Mall Road');
    await button(page, 'Save & Proceed').click();
    await expect(button(page, 'Make Payment')).toBeVisible();
    await page.getByRole('link', { name: 'Previous' }).click();
    await page.getByRole('radio', { name: 'Secondary Address' }).check();
    await expect(field(page, 'Address')).toHaveValue('Half typed');
    await button(page, 'Another site').click();
    await expect(page.getByRole('radio', { name: 'New site' })).toBeChecked();
    await button(page, 'Cancel').click();
    await expect(page.getByRole('radio', { name: 'New site' })).toHaveCount(0);
    await page.getByRole('radio', { name: 'Primary Address' }).check();
    await button(page, 'Save & Proceed').click();
  });

  await test.step('billed to Karnataka and delivered in Maharashtra, the Maharashtra seller charges IGST', async () => {
    const sellers = page.getByRole('table', { name: 'GST by seller' });
    await expect(sellers.getByRole('row', { name: 'Maharashtra' }).getByRole('cell')).toHaveText([
      '₹84.75',
      '–',
      '–',
      '₹15.25',
      '₹100.00',
    ]);
    await expect(sellers.getByRole('row', { name: 'Karnataka' }).getByRole('cell')).toHaveText([
      '₹100.00',
      '₹9.00',
      '₹9.00',
      '–',
      '₹118.00',
    ]);

    await desk.allSent();
    const company = await desk.call('company.get');
    await database.update(
      ledgerUpdates(company!.id, 0, { id: 'gift', kind: 'earned', points: 50, reference: 'gift' }),
    );
    await expect(summary(page).getByRole('row', { name: 'To pay' })).toContainText('₹168.00');
    await page.getByRole('switch').click();
    await expect(summary(page)).not.toContainText('Points');
    await page.getByRole('switch').click();
  });

  await test.step('a price that changes at the last moment is shown, not applied', async () => {
    await page.getByRole('radio', { name: 'UPI' }).check();
    await field(page, 'UPI ID').fill('stores');
    await button(page, 'Make Payment').click();
    await expectProblem(page, 'UPI ID', 'Enter a UPI ID such as name@bank.');
    await field(page, 'UPI ID').fill('stores@bank');
    await field(page, 'Your reference').fill('IND-7');
    await field(page, 'Cost centre').fill('Lab');
    await change(local!, { kPrice: 110.5 });
    await button(page, 'Make Payment').click();
    await expect(page.getByRole('dialog').getByRole('cell')).toHaveText([
      'Beaker 1',
      '₹100.00',
      '₹110.50',
    ]);
    await expectWellMade(page, 'price-change');
    await button(page, 'Accept new prices').click();
    await expect(summary(page).getByRole('row', { name: 'To pay' })).toContainText('₹178.50');
    await button(page, 'Make Payment').dblclick();
    await expect(placed(page)).toBeVisible();
  });

  await test.step('one QR code pays both orders, which only the marketplace marks paid', async () => {
    await expect(page.getByRole('img', { name: 'UPI QR code for ₹178.50' })).toBeVisible();
    await expectWellMade(page, 'confirmation');
    await field(page, 'Transaction reference').fill('4123 4567 8901');
    await button(page, 'I have paid').click();
    await expect(page.getByText('You gave the reference 412345678901')).toBeVisible();
    const { orders } = await desk.call('orders.list', {});
    expect(orders).toMatchObject([1, 2].map(() => ({ reference: 'IND-7', costCentre: 'Lab' })));

    const { id, poNumber, payable } = orders[0]!;
    await page.getByRole('link', { name: poNumber }).click();
    await expect(page.getByText('Awaiting confirmation')).toBeVisible();
    const company = await desk.call('company.get');
    await database.update({
      [`Company/${company!.id}/Orders/${id}/payments/first`]: {
        amount: payable,
        reference: '412345678901',
        at: Date.now(),
      },
    });
    await expect(page.getByText('Paid', { exact: true })).toBeVisible();
  });
});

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
  const fillCart = () => addToCart(desk, [{ productKey: product!.key }], product!.minOrderQty);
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
  await expectWellMade(page, 'payment-fail');
  await page.getByRole('link', { name: 'Try again' }).click();

  await pay('5555 5555 5555 4444');
  await expect(page).toHaveURL(/\/payment-Success/);
  await expect(placed(page)).toBeVisible();
  await expect(page.getByRole('main')).toContainText(
    'was charged to your Mastercard ending in 4444',
  );
  await expectWellMade(page, 'payment-success');
  await desk.goto('/payment-fail');
  await expect(heading(page)).toHaveText('Payment successful');

  await test.step("NEFT/RTGS shows the account on the order's page", async () => {
    await fillCart();
    await goToPayment(page);
    await page.getByRole('radio', { name: 'NEFT/RTGS' }).check();
    await button(page, 'Make Payment').click();
    await expect(placed(page)).toBeVisible();
    await page.getByRole('link', { name: /^PO-/ }).click();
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

test('a cart of 2,000 lines draws only what is in view, and loses none', async ({
  desk,
  page,
  list,
}) => {
  const sizes = Array.from({ length: 20 }, (_, index) => String(index + 1));
  const products = await list(
    Array.from({ length: 100 }, () => ({ size: sizes.join(','), ...IN_MAHARASHTRA })),
  );
  await desk.registerBuyer();
  await addToCart(desk, products, 1, '1');
  const more = products.flatMap(({ productKey }) =>
    sizes.slice(1).map((size) => ({ productKey, size, quantity: 1 })),
  );
  await desk.call('cart.add', { items: more });

  await desk.goto('/multi-step-checkout');
  await expect(summary(page).getByRole('row', { name: 'Total' })).toContainText('₹2,00,000.00');
  await expect(cartRows(page).first()).toHaveAttribute('aria-setsize', '2000');
  const typedIn = cartRows(page).first().getByRole('spinbutton');
  await typedIn.focus();
  await expect(async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(cartRows(page).last()).toHaveAttribute('aria-posinset', '2000', { timeout: 500 });
  }).toPass();
  expect(await cartRows(page).count()).toBeLessThan(50);
  await expect(typedIn).toBeFocused();

  await field(page, 'Find in cart').fill('lab-100');
  await expect(cartRows(page).first()).toHaveAttribute('aria-setsize', '20');
  await button(page, 'Increase quantity of Beaker 100, size 2').click();
  await expect(summary(page).getByRole('row', { name: 'Total' })).toContainText('₹2,00,100.00');
  await button(page, 'Empty cart').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Empty cart' }).click();
  await expect(page.getByText('Your cart is empty')).toBeVisible();
});
