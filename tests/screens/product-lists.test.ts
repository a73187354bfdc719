import type { List } from '../support/listing.ts';
import { expect, test } from './support/fixtures.ts';
import type { Page } from './support/page.ts';
import { button, cardNames, cards, searchBox, toasts } from './support/parts.ts';

const filter = (page: Page, name: string) =>
  page.getByRole('complementary', { name: 'Filters' }).getByRole('group', { name, exact: true });
const choose = (page: Page, group: string, name: RegExp) =>
  filter(page, group).getByRole('radio', { name }).click();

const expectCoats = (page: Page, ...numbers: number[]) =>
  expect(cardNames(page)).toHaveText(numbers.map((number) => `Coat ${number}`));

const COATS = '/product-grids/Uniform/Lab%20Coats';

function listCoats(list: List) {
  const coats = { L1: 'Uniform', L2: 'Lab Coats', L3: 'Cotton' };
  return list(
    Array.from({ length: 15 }, (_, index) => ({
      ...coats,
      productName: `Coat ${index + 1}`,
      brand: index < 5 ? 'Zentex Mills' : 'Orbitwear',
      kPrice: 100 * (index + 1),
      inStock: 5 * (index + 1),
      size: index < 2 || index === 5 ? 'M,L' : 'XL',
      productAuth: index < 14,
    })),
  );
}

test('twelve approved products a page, newest first, and each filter goes back to the first', async ({
  desk,
  page,
  list,
}) => {
  await listCoats(list);
  await desk.goto(COATS);
  await expectCoats(page, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
  await expect(
    page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('listitem'),
  ).toHaveText(['Home', 'Uniform', 'Lab Coats']);
  await button(page, 'Next').click();
  await expectCoats(page, 13, 14);
  await expect(button(page, 'Next')).toBeDisabled();

  await page.getByLabel('Brand name').type('TEX m');
  await expectCoats(page, 1, 2, 3, 4, 5);
  await expect(page).not.toHaveURL(/page=/);
  await choose(page, 'Available quantity', /^20\+ 2$/);
  await expectCoats(page, 4, 5);
  await choose(page, 'Price', /^₹500 – ₹1,000 1$/);
  await expectCoats(page, 5);
  await choose(page, 'Size', /^L 0$/);
  await expect(page.getByText('No products found')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Drop/ })).toHaveText([
    'Drop “Brand: TEX m”: 1 product',
    'Drop “Size L”: 1 product',
  ]);
  await page.getByRole('button', { name: /^Drop “Size/ }).click();
  await expectCoats(page, 5);
  await button(page, 'Clear All').click();
  await expect(page.getByLabel('Brand name')).toHaveValue('');
});

test('a typed brand is one step in the history', async ({ desk, page, list }) => {
  await listCoats(list);
  await desk.goto(COATS);
  const box = page.getByLabel('Brand name');
  await box.type('orb');
  // The cards below the window follow when the typing stops.
  await expectCoats(page, 6, 7, 8, 9, 10, 11, 12, 13, 14);
  await expect(page).toHaveURL(/brand=orb$/);
  await box.type('it');
  await expect(page).toHaveURL(/brand=orbit$/);
  await page.goBack();
  await expect(box).toHaveValue('');
  await expectCoats(page, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
});

test('a size stays with its product when a key replaces the cards', async ({
  desk,
  page,
  list,
}) => {
  await listCoats(list);
  await desk.goto(COATS);
  await page.getByLabel('Size of Coat 1', { exact: true }).selectOption('L');
  await page.getByLabel('Brand name').fill('orbit');
  await expect(cardNames(page).first()).toHaveText('Coat 6');
  await expect(page.getByLabel('Size of Coat 6')).toHaveValue('');
});

test('quantities typed in the table outlast paging and signing in', async ({
  desk,
  page,
  list,
}) => {
  const [first, second] = await listCoats(list);
  await desk.goto(`${COATS}?page=99`);
  await button(page, 'Show as a table').click();
  const quantity = (name: string) =>
    page.getByRole('spinbutton', { name: `Quantity of ${name}`, exact: true });
  await expect(quantity('Coat 13')).toBeVisible();
  await quantity('Coat 13').fill('900');
  await expect(page.getByText('Only 65 in stock; you asked for 900.')).toBeVisible();
  await page.getByLabel('Products per page').selectOption('24');
  await quantity('Coat 1').fill('2');
  await page.getByLabel('Size of Coat 1', { exact: true }).selectOption('M');
  await expect(quantity('Coat 1')).toHaveValue('2');
  await button(page, 'Add another size').click();
  await expect(page.getByText('and M × 2')).toBeVisible();
  await quantity('Coat 1').fill('3');
  await expect(page.getByText('Choose a size.')).toBeVisible();
  await page.getByLabel('Size of Coat 1', { exact: true }).selectOption('L');
  await page.getByLabel('Size of Coat 2').selectOption('M');
  await quantity('Coat 2').fill('');
  await quantity('Coat 2').type('12.5');
  await button(page, 'Add to Cart').click();
  await expect(page.getByText('Enter a whole number.')).toBeVisible();
  await page.getByLabel('Brand name').fill('orbit');
  await expect(quantity('Coat 7')).toHaveValue('0');
  await expect(page.getByText('Enter a whole number.')).toBeHidden();
  await button(page, 'Add to Cart').click();
  await expect(toasts(page)).toContainText('Coat 2 has “12.5”.');
  await button(page, 'Clear All').click();
  await expect(quantity('Coat 2')).toHaveValue('12.5');
  await quantity('Coat 2').fill('4');
  await button(page, 'Add to Cart').click();
  await expect(page).toHaveURL(/\/login\//);
  await desk.registerBuyer();
  await expect(quantity('Coat 2')).toHaveValue('4');
  await button(page, 'Add to Cart').click();
  await expect(toasts(page)).toContainText('Coat 13: Only 65 in stock');
  await expect(quantity('Coat 13')).toHaveValue('900');
  await expect(quantity('Coat 2')).toHaveValue('0');
  const { lines } = await desk.call('cart.get');
  expect(
    lines.map(({ productKey, size, quantity }) => `${productKey} ${size} ${quantity}`).sort(),
  ).toEqual(
    [`${first!.productKey} L 3`, `${first!.productKey} M 2`, `${second!.productKey} M 4`].sort(),
  );
});

test('a search marks near matches and says when it was cut', async ({ desk, page, list }) => {
  await listCoats(list);
  await desk.goto(COATS);
  await button(page, 'Show as a table').click();
  await page.getByLabel('Products per page').selectOption('24');
  await searchBox(page).fill('zentex helmet');
  const suggested = page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option');
  await expect(suggested.nth(1)).toContainText('Near match');
  await searchBox(page).type('{Enter}');
  await expect(page.getByText('No product matches every word.')).toBeVisible();
  await expect(page.getByRole('row').nth(1)).toContainText('Near match');
  await expect(page.getByLabel('Products per page')).toHaveValue('24');
  await expect(filter(page, 'Size')).toHaveCount(0);
  await searchBox(page).fill('zentex '.repeat(40));
  await searchBox(page).type('{Enter}');
  await expect(page.getByText('only its first 200 characters were used')).toBeVisible();
});

test('corporate gifts have true counts, five sections, and their own filter rules, sort and pages of four', async ({
  desk,
  page,
  list,
}) => {
  const gift = { L1: 'Corporate-Gift', L2: 'Drinkware', brand: 'Quillon', mrp: 1000 };
  await list([
    { ...gift, L3: 'Mugs', productName: 'Mug', kPrice: 500, inStock: 19 },
    { ...gift, L3: 'Kettles', productName: 'Kettle', kPrice: 700, inStock: 20 },
    { ...gift, L3: 'Jugs', productName: 'Jug', kPrice: 1000, inStock: 100 },
    { ...gift, L2: 'Home & Living', L3: 'Vases', productName: 'Vase', kPrice: 20_000, mrp: 20_000 },
    { ...gift, L2: 'Home & Living', L3: 'Vases', productName: 'Urn', kPrice: 20_001, mrp: 20_001 },
  ]);
  await desk.goto('/corporate-gifts');
  const expectGifts = (...names: string[]) =>
    expect(cardNames(page.getByRole('group', { name: 'Matching gifts' }))).toHaveText(names);

  const { total } = await desk.call('catalogue.search', { category: ['Corporate-Gift'] });
  await expect(page.getByText(`Showing 4 out of ${total} Products`)).toBeVisible();
  await expect(button(page, 'Show 3 of 3')).toBeVisible();
  for (const name of [
    'Drinkware',
    'Food & Beverages',
    'Gift Combos & Hampers',
    'Gift Vouchers & Coupons',
    'Home & Living',
  ]) {
    await expect(cards(page.getByRole('region', { name }))).toHaveCount(4);
  }

  await page.getByLabel('Brand name').fill('quill');
  await expectGifts('Mug', 'Kettle', 'Jug', 'Vase');
  await button(page, 'Page 2').click();
  await expectGifts('Urn');
  await page.getByLabel('Sort by').selectOption('Name: A to Z');
  await expectGifts('Jug', 'Kettle', 'Mug', 'Urn');
  await choose(page, 'Price', /^Above/);
  await expectGifts('Urn');
  await choose(page, 'Price', /^₹500 –/);
  await expectGifts('Jug', 'Kettle', 'Mug');
  await choose(page, 'Availability', /^10\+/);
  await expectGifts('Mug');
  await choose(page, 'Availability', /^Any/);
  await page.getByRole('checkbox', { name: /^50%/ }).click();
  await expectGifts('Mug');
  await page.getByRole('checkbox', { name: /^30%/ }).click();
  await expectGifts('Kettle', 'Mug');
  await button(page, 'Clear All').click();
  await page.getByLabel('Brand name').fill('quill');
  await choose(page, 'Category', /^Home & Living 2$/);
  await expectGifts('Urn', 'Vase');
  await page.getByRole('link', { name: 'Urn', exact: true }).click();
  await expect(page).toHaveURL(/\/product-details\/Corporate-Gift\/Home%20%26%20Living\/Vases\//);
});
