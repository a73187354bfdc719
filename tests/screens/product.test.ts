import { productDetailsRoute } from '../../src/renderer/app/paths.ts';
import type { List } from '../support/listing.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test, type ScreenDesk } from './support/fixtures.ts';
import type { Page } from './support/page.ts';
import { button, cards, heading, toasts } from './support/parts.ts';

const UNTIDY_NAME =
  `<b>सुरक्षा</b> & "बीकर" ${'Borosilicate'.repeat(12)} ${'with a very long name '.repeat(12)}`.trim();

const orderForm = (page: Page) => page.getByRole('form', { name: 'Order this product' });
const open = (desk: ScreenDesk, { productKey: key }: { productKey: string }) =>
  desk.goto(productDetailsRoute({ categories: ['Laboratory', 'Glassware', 'Beakers'], key }));
const linesOf = async (desk: ScreenDesk) =>
  (await desk.call('cart.get')).lines.map(({ size, quantity }) => `${size} ${quantity}`).sort();

async function openBlueCoat(desk: ScreenDesk, list: List) {
  const coat = {
    brand: 'Zentex',
    size: 'S,M,L',
    kPrice: 1180,
    mrp: 1770,
    gstRate: 18,
    inStock: 108,
    minOrderQty: 5,
  };
  const [blue] = await list([
    {
      ...coat,
      productName: 'Lab Coat, Blue',
      color: 'Blue',
      description: `${'Hard-wearing cotton. '.repeat(20)}The end.`,
      usage: 'Wash cold.',
      ratings: { star5: 3, star2: 1 },
    },
    { ...coat, productName: 'Lab Coat, White', color: 'White' },

    ...Array.from({ length: 5 }, () => ({})),
  ]);
  await open(desk, blue!);
}

test('the ladder marks its step, and the cart names a break that all sizes reach together', async ({
  desk,
  page,
  list,
}) => {
  const [coat] = await list([
    {
      size: 'M,L',
      kPrice: 100,
      mrp: 150,
      inStock: 500,
      minOrderQty: 1,
      priceBreaks: '10: 95; 100: 90',
    },
  ]);
  const { productKey } = coat!;
  const main = page.getByRole('main');
  const ladder = page.getByRole('list', { name: 'Price by quantity' });
  await desk.registerBuyer();
  await open(desk, coat!);

  await expect(ladder.getByRole('listitem')).toHaveText([/1–9.*₹100/, /10–99.*₹95/, /100\+.*₹90/]);
  await button(page, 'Order several sizes').click();
  await page.getByLabel('Quantity in size M', { exact: true }).fill('60');
  await page.getByLabel('Quantity in size L', { exact: true }).fill('38');
  await expect(ladder.locator('[aria-current]')).toContainText('10–99');
  await expect(orderForm(page)).toContainText('₹9,310.00');

  await desk.call('cart.setQuantity', { productKey, size: 'M', quantity: 60 });
  await desk.call('cart.setQuantity', { productKey, size: 'L', quantity: 38 });
  await desk.goto('/multi-step-checkout');
  await expect(main).toContainText(
    'Add 2 more, in any size, and pay ₹90 each: ₹310.00 less in all.',
  );
  await desk.call('cart.setQuantity', { productKey, size: 'L', quantity: 40 });
  await expect(main).toContainText('Quantity price, 100+');
  await expect(main).toContainText('₹9,000.00');
  await expect(main).not.toContainText('Add 2 more');
});

test('price, tabs, ratings and comparison come from the product', async ({ desk, page, list }) => {
  const main = page.getByRole('main');
  await openBlueCoat(desk, list);

  await expect(main).toContainText('including GST: ₹1,000.00 + ₹180.00 at 18%');
  await expect(page.getByRole('tab')).toHaveText(['Description', 'Specifications', 'Usage']);
  await expect(page.getByRole('tabpanel')).not.toContainText('The end.');
  await button(page.getByRole('tabpanel'), 'Read More').click();
  await expect(page.getByRole('tabpanel')).toContainText('The end.');
  await expect(
    page.getByRole('list', { name: 'Rating distribution' }).getByRole('listitem'),
  ).toHaveText([/75%/, /0%/, /0%/, /25%/, /0%/]);
  await expect(cards(page.getByRole('region', { name: 'Similar Products' }))).toHaveCount(4);
  await expect(page.getByRole('rowheader')).toHaveText([
    'Name',
    'Image',
    'Price',
    'Discount',
    'Brand',
    'Color',
    'Seller',
    'Min. quantity',
    'Rating',
    'Action',
  ]);
  await expect(page.getByRole('row', { name: /^Discount/ }).getByRole('cell')).toHaveText([
    '33.33%',
    /./,
    /./,
    /./,
  ]);
});

test('the pincode check', async ({ desk, page, list }) => {
  const main = page.getByRole('main');
  await openBlueCoat(desk, list);

  await page.getByLabel('Pincode').fill('0123');
  await button(page, 'Check').click();
  await expect(main.getByRole('alert')).toHaveText(
    'A PIN code has six digits and does not start with 0.',
  );
  await page.getByLabel('Pincode').fill('411 026');
  await button(page, 'Check').click();
  await expect(main).toContainText(/\d+ \w+ \d{4} to \d+ \w+ \d{4}Delivery to Pune, Maharashtra/);
});

test('Add to Cart goes to checkout, until the buyer chooses to stay, and sizes share the stock', async ({
  desk,
  page,
  list,
}) => {
  const form = orderForm(page);
  await desk.registerBuyer();
  await openBlueCoat(desk, list);

  await form.getByRole('spinbutton').fill('4');
  await form.getByRole('spinbutton').type('{Enter}');
  await expect(form).toContainText('The minimum order is 5.');
  await form.getByRole('spinbutton').fill('6');
  await expect(form.getByLabel('Total')).toContainText('₹7,080.00');
  await button(form, 'Add to Cart').click();
  await expect(form).toContainText('A size is needed. Choose from S, M, L.');
  await form.getByRole('radio', { name: 'M' }).check();
  await button(form, 'Add to Cart').click();
  await expect(page).toHaveURL(/multi-step-checkout/);
  await expect(toasts(page)).toContainText('Item added into cart.');
  await button(page, 'Stay on the page next time').click();
  await page.goBack();
  await expect(form.getByRole('switch')).toBeChecked();
  expect(await linesOf(desk)).toEqual(['M 6']);

  await button(form, 'Order several sizes').click();
  await form.getByRole('spinbutton', { name: 'size M' }).fill('0');
  await form.getByRole('spinbutton', { name: 'size S' }).fill('97');
  await form.getByRole('spinbutton', { name: 'size L' }).fill('23');
  await expect(form).toContainText('Only 108 in stock; you asked for 120.');
  await form.getByRole('spinbutton', { name: 'size S' }).fill('10');
  await button(form, 'Add to Cart').click();
  await expect.poll(() => linesOf(desk)).toEqual(['L 23', 'M 6', 'S 10']);
  await expect(button(page, 'View cart')).toBeVisible();
});

test('another colour, and Buy Now', async ({ desk, page, list }) => {
  const form = orderForm(page);
  await desk.registerBuyer();
  await openBlueCoat(desk, list);

  await page.getByRole('list', { name: 'Colours' }).getByRole('link', { name: 'White' }).click();
  await expect(heading(page)).toHaveText('Lab Coat, White');
  await form.getByRole('radio', { name: 'M' }).check();
  await button(form, 'Buy Now').click();
  await expect(page.getByRole('list', { name: 'Cart' })).toContainText('Lab Coat, White');
});

test('a long name, Devanagari and missing fields break nothing', async ({ desk, page, list }) => {
  const main = page.getByRole('main');
  const form = orderForm(page);
  await desk.registerBuyer();
  const [untidy] = await list([{ productName: UNTIDY_NAME, inStock: 0 }]);
  await open(desk, untidy!);
  await expect(heading(page)).toHaveText(UNTIDY_NAME);
  await expect(page.getByText('A drawing of the category.')).toBeVisible();
  await expect(page.getByRole('tab')).toHaveText(['Specifications']);
  await expect(page.getByRole('list', { name: 'Colours' })).toHaveCount(0);
  await expect(main).toContainText('The seller has not stated the rate.');
  await button(form, 'Add to Cart').click();
  await expect(form).toContainText('Product is out of stock.');
  await page.getByRole('link', { name: 'Beakers', exact: true }).click();
  await button(page.getByRole('article', { name: UNTIDY_NAME }), 'Add to Cart').click();
  await expect(toasts(page)).toContainText('Product is out of stock.');
});

test('the gallery zooms in tenths, down to a fifth', async ({ desk, page }) => {
  const { items } = await desk.call('catalogue.search', { text: 'safety helmet' });
  await desk.goto(productDetailsRoute(items[0]!));
  await page.getByRole('button', { name: /^Picture 2 of/ }).click();
  await button(page, 'Zoom the picture').click();
  const viewer = page.getByRole('dialog', { name: /^Picture/ });
  await expect(viewer.locator('img[src$="/1"]')).toBeVisible();
  await page.user.keyboard('{ArrowLeft}');
  await expect(viewer).toHaveAccessibleName(/^Picture 1 of/);
  await button(viewer, 'Zoom in').click();
  await expect(viewer.getByRole('status')).toHaveText('110%');
  await expectAccessible(page);
  for (let presses = 0; presses < 12; presses++) await page.user.keyboard('-');
  await expect(viewer.getByRole('status')).toHaveText('20%');
  await page.user.keyboard('{Escape}');
  await expect(button(page, 'Zoom the picture')).toBeFocused();
});

test('what is on screen is what is ordered', async ({ desk, page, list }) => {
  const coat = { brand: 'Zentex', size: 'S,M,L', inStock: 200, minOrderQty: 5 };
  const [blue, white] = await list([
    { ...coat, productName: 'Apron, Blue', color: 'Blue' },
    { ...coat, productName: 'Apron, White', color: 'White' },
    { ...coat, productName: 'Smock', brand: 'Orbitwear' },
  ]);
  const form = orderForm(page);
  const cart = page.getByRole('list', { name: 'Cart' });

  // A choice outlasts another colour and signing in.
  await open(desk, blue!);
  await form.getByRole('radio', { name: 'L' }).check();
  await form.getByRole('spinbutton').fill('44');
  await page.getByRole('list', { name: 'Colours' }).getByRole('link', { name: 'White' }).click();
  await expect(heading(page)).toHaveText('Apron, White');
  await button(form, 'Add to Cart').click();
  await expect(page).toHaveURL(/\/login\//);
  await desk.registerBuyer();
  await expect(form.getByRole('radio', { name: 'L' })).toBeChecked();
  await expect(form.getByRole('spinbutton')).toHaveValue('44');

  // Add to list and the comparison.
  await form.getByRole('spinbutton').fill('250 pcs');
  await button(form, 'Add to list').type('{Enter}');
  await expect(form.getByRole('spinbutton')).toBeFocused();
  await expect(form).toContainText('Enter a whole number.');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await form.getByRole('spinbutton').fill('20');
  const own = page
    .getByRole('row', { name: /^Action/ })
    .getByRole('cell')
    .first();

  await button(own, 'Add to Cart').click();
  await expect.poll(() => linesOf(desk)).toEqual(['L 20']);

  // Proceed waits for the box, and stops at one that was not taken.
  const box = cart.getByRole('spinbutton');
  for (const text of ['25.5', '40 pcs', '4', '201']) {
    await box.fill(text);
    await button(page, 'Proceed to Address').click();
    await expect(box).toBeFocused();
    await expect(box).toHaveValue(text);
    await expect(box).toHaveAccessibleDescription(/whole number|minimum order|Only 200/);
  }
  await box.fill('25');
  await button(page, 'Proceed to Address').click();
  await expect(page).toHaveURL(/step=shipping/);
  expect(await linesOf(desk)).toEqual(['L 25']);

  // The wishlist adds the sizes that its cards show.
  await desk.call('cart.clear');
  for (const { productKey } of [blue!, white!])
    await desk.call('wishlist.set', { productKey, wished: true });
  const items = [{ productKey: blue!.productKey, size: null, quantity: 5 }];
  await expect(desk.call('cart.add', { items })).rejects.toThrow('A size is needed');
  await expect(desk.call('lists.create', { name: 'Aprons', items })).rejects.toThrow(
    'A size is needed',
  );
  await page
    .getByRole('banner')
    .getByRole('link', { name: /^Wishlist/ })
    .click();
  await page.getByLabel('Size of Apron, Blue').selectOption('M');
  await button(page, 'Add all to cart').click();
  await expect.poll(() => linesOf(desk)).toEqual(['L 5', 'M 5']);
});

test('a date filter is day first', async ({ desk, page }) => {
  await desk.logInAsSample();

  await desk.goto('/my-orders');
  await page.getByLabel('From').type('05112026');
  await page.getByLabel('To', { exact: true }).type('11/25/2026');
  await page.user.keyboard('{Enter}');
  await expect(page).toHaveURL(/from=2026-11-05/);
  await expect(page.getByLabel('From')).toHaveValue('05/11/2026');
  await expect(page.getByRole('main')).toContainText('Enter a date as DD/MM/YYYY.');
});
