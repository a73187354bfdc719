import { ledgerUpdates } from '../../src/marketplace/points-record.ts';
import { changeProduct } from '../support/desk.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, newBuyer, test } from './support/fixtures.ts';
import type { Page } from './support/page.ts';
import { button, expectProblem, field } from './support/parts.ts';

const IN_MAHARASHTRA = { gstNo: '27AAPFU0939F1ZV', gstRate: 18 };
const IN_KARNATAKA = { gstNo: '29AABCR1718E1ZL', gstRate: 18 };

const summary = (page: Page) => page.getByRole('table', { name: 'Price Summary' });
const cartRows = (page: Page) => page.getByRole('list', { name: 'Cart' }).getByRole('listitem');
const placed = (page: Page) => page.getByRole('heading', { name: 'Order Placed Successfully!' });

test('the cart can be emptied', async ({ desk, page, list }) => {
  await desk.registerBuyer();
  await desk.addToCart(await list([{ productName: 'Flask' }]));
  await desk.goto('/multi-step-checkout');
  await button(page, 'Empty cart').click();
  await button(page.getByRole('dialog'), 'Empty cart').click();
  await expect(page.getByText('Your cart is empty')).toBeVisible();
});

test('an older account goes through all four steps, and pays by UPI', async ({
  desk,
  page,
  sandbox,
  list,
}) => {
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
  await desk.addToCart([local!, distant!, spare!]);
  await desk.goto('/multi-step-checkout');

  // The cart: quantities, removal, a shortage and a new price.
  await page.user.tripleClick(await button(page, 'Increase quantity of Beaker 1').element());
  await expect(summary(page).getByRole('row', { name: 'Total' })).toContainText('₹600.00');
  await button(page, 'Decrease quantity of Spare beaker').click();
  await expect(page.getByRole('dialog')).toContainText('Do you want to remove item from cart?.');
  await button(page, 'Remove').click();
  await expect(cartRows(page)).toHaveCount(2);

  await changeProduct(sandbox, local!, { inStock: 1 });
  await changeProduct(sandbox, distant!, { kPrice: 118, mrp: 118 });
  await expect(page.getByText('Only 1 in stock; you asked for 4.')).toBeVisible();
  await expect(page.getByText('Price changed from ₹100 to ₹118')).toBeVisible();
  await expect(button(page, 'Proceed to Address')).toBeDisabled();
  await expectAccessible(page);
  await field(page, 'Quantity of Beaker 1').fill('1');
  await button(page, 'Accept new prices').click();
  await button(page, 'Proceed to Address').click();

  // Business details are asked for once, then an address.
  await field(page, 'Company name').fill('Sample Works');
  await field(page, 'GSTIN').fill(IN_KARNATAKA.gstNo);
  await button(page, 'Save business details').click();
  await button(page, 'Save & Proceed').click();
  await expect(page.getByText('Please select Address Type (Primary or Secondary)!')).toBeVisible();

  await page.getByRole('radio', { name: 'Secondary Address' }).check();
  await field(page, 'Address').fill('Half typed');
  await button(page, 'Save & Proceed').click();
  await expectProblem(page, 'State', 'Choose a state.');
  await expectAccessible(page);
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

  // Billed to Karnataka and delivered in Maharashtra, the Maharashtra seller charges IGST.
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
  await sandbox.update(
    ledgerUpdates(company!.id, 0, { id: 'gift', kind: 'earned', points: 50, reference: 'gift' }),
  );
  await expect(summary(page).getByRole('row', { name: 'To pay' })).toContainText('₹168.00');
  await page.getByRole('switch').click();
  await expect(summary(page)).not.toContainText('Points');
  await page.getByRole('switch').click();

  // A price that changes at the last moment is shown, not applied.
  await page.getByRole('radio', { name: /^UPI/ }).check();
  await field(page, 'UPI ID').fill('stores');
  await button(page, 'Make Payment').click();
  await expectProblem(page, 'UPI ID', 'Enter a UPI ID such as name@bank.');
  await field(page, 'UPI ID').fill('stores@bank');
  await field(page, 'Your reference').fill('IND-7');
  await field(page, 'Cost centre').fill('Lab');
  await changeProduct(sandbox, local!, { kPrice: 110.5 });
  await button(page, 'Make Payment').click();
  await expect(page.getByRole('dialog').getByRole('cell')).toHaveText([
    'Beaker 1',
    '₹100.00',
    '₹110.50',
  ]);
  await expectAccessible(page);
  await button(page, 'Accept new prices').click();
  await expect(summary(page).getByRole('row', { name: 'To pay' })).toContainText('₹178.50');
  await button(page, 'Make Payment').dblclick();
  await expect(placed(page)).toBeVisible();

  // One QR code pays both orders, which only the marketplace marks paid.
  await expect(page.getByRole('img', { name: 'UPI QR code for ₹178.50' })).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Transaction reference').fill('4123 4567 8901');
  await button(page, 'I have paid').click();
  await expect(page.getByText('You gave the reference 412345678901')).toBeVisible();
  const { orders } = await desk.call('orders.list', {});
  expect(orders).toMatchObject([1, 2].map(() => ({ reference: 'IND-7', costCentre: 'Lab' })));

  const { id, poNumber, payable } = orders[0]!;
  await page.getByRole('link', { name: poNumber }).click();
  await expect(page.getByText('Awaiting confirmation')).toBeVisible();
  await sandbox.update({
    [`Company/${company!.id}/Orders/${id}/payments/first`]: {
      amount: payable,
      reference: '412345678901',
      at: Date.now(),
    },
  });
  await expect(page.getByText('Paid', { exact: true })).toBeVisible();
});
