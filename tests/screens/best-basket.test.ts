import { SAMPLE_SELLERS } from '../../src/sandbox/samples/sellers.ts';
import { changeProduct } from '../support/desk.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test, type ScreenDesk } from './support/fixtures.ts';
import { button } from './support/parts.ts';

const [ONE, TWO] = SAMPLE_SELLERS.map(({ gstin }, at) => ({
  gstNo: gstin,
  sellerName: `Seller ${at + 1}`,
}));
const FLASK = { productName: 'Borox Conical Flask 250 ml', brand: 'Borox', gstRate: 18 };
const FLASKS = [
  { ...FLASK, ...ONE, kPrice: 118, inStock: 50, leadDays: 1, ratings: { star4: 2 } },
  { ...FLASK, ...TWO, kPrice: 99.95, inStock: 30, leadDays: 6 },
  { ...FLASK, ...ONE, productName: 'Vitra Conical Flask 250 ml', brand: 'Vitra', kPrice: 90 },
];

const cartOf = async (desk: ScreenDesk) =>
  (await desk.call('cart.get')).lines.map((line) => [line.product!.productId, line.quantity]);

test('each offer can be bought, and leads to its seller', async ({ desk, page, list }) => {
  const [flask] = await list(FLASKS);
  await desk.registerBuyer();
  await desk.goto(`/product-details/Laboratory/Glassware/Beakers/${flask!.productKey}`);
  const offers = page.getByRole('table', { name: 'Offers' });
  await expect(offers).toContainText(/Seller 2.*₹84.70₹99.95.*306 days.*Seller 1.*₹100.00₹118.00/);
  await button(offers, 'Add to Cart: LAB-2 from Seller 2').click();
  await expect(page.getByText(/ID LAB-2 · Seller 2/)).toBeVisible();

  await desk.goto(`/product-details/Laboratory/Glassware/Beakers/${flask!.productKey}`);
  await offers.getByRole('link', { name: 'Seller 1' }).click();
  await expect(page.getByText(new RegExp(`GSTIN ${ONE!.gstNo} · Maharashtra`))).toBeVisible();
  await desk.goto(`/sellers/${ONE!.gstNo}?brand=Borox`);
  await expect(page.getByRole('article')).toContainText(/₹118.*Seller 12 offers/);
  await desk.goto('/sellers/nobody');
  await expect(page.getByText('Seller not found.')).toBeVisible();
});

test('the cart changes only once accepted, offline too', async ({ desk, page, list, sandbox }) => {
  const [flask, other] = await list(FLASKS);
  await desk.registerBuyer();
  await desk.addToCart([flask!], 7);
  await desk.allSent();
  const from = { productKey: flask!.productKey, size: null, quantity: 7 };
  const to = { productKey: other!.productKey, quantity: 7, price: 99_95 };
  for (const [swap, why] of [
    [{ from: { ...from, quantity: 6 }, to: [to] }, 'The cart has changed'],
    [{ from, to: [{ ...to, price: 99_00 }] }, 'An offer has changed'],
    [{ from, to: [{ ...to, quantity: 31 }] }, 'Only 30 in stock'],
  ] as const)
    await expect(desk.call('basket.swap', { swaps: [swap] })).rejects.toThrow(why);

  await sandbox.stop();
  await desk.goto('/multi-step-checkout');
  await button(page, 'Best basket').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Saves ₹126.35, by changing 1 line.');
  await expectAccessible(page);
  await page.user.keyboard('{ArrowUp}');
  await expect(dialog).toContainText('No change would do better.');
  await page.user.keyboard('{ArrowDown}');
  expect(await cartOf(desk)).toEqual([['LAB-1', 7]]);
  await button(dialog, 'Accept 1 change').click();
  await expect(page.getByText(/ID LAB-2 · Seller 2/)).toBeVisible();
  expect(await cartOf(desk)).toEqual([['LAB-2', 7]]);
});

test('a sold-out line is offered alternatives', async ({ desk, page, list, sandbox }) => {
  const [flask] = await list(FLASKS);
  await desk.registerBuyer();
  await desk.addToCart([flask!], 7);
  await changeProduct(sandbox, flask!, { inStock: 0 });
  await desk.goto('/multi-step-checkout');
  await button(page, `Alternatives to ${FLASK.productName}`).click();
  await expect(page.getByRole('table', { name: 'Other offers' })).toContainText('Seller 2');
  await expectAccessible(page);
  await button(page, 'Take 7 for ₹630.00: LAB-3 from Seller 1').click();
  await expect.poll(() => cartOf(desk)).toEqual([['LAB-3', 7]]);
});

test('a row that no one seller can supply is split', async ({ desk, page, list }) => {
  await list(FLASKS);
  await desk.registerBuyer();
  await desk.goto('/quick-order');
  await page.getByRole('textbox', { name: 'SKU or description, row 1', exact: true }).click();
  await page.user.paste('SKU\tQty\nLAB-1\t70\nLAB-3\t2');
  await button(page, 'Best basket').click();
  await expect(page.getByRole('dialog')).toContainText('Saves ₹541.50, by changing 1 line.');
  await button(page, 'Accept 1 change').click();
  await button(page, 'Add 3 lines to cart').click();
  await expect
    .poll(async () => (await cartOf(desk)).sort())
    .toEqual([
      ['LAB-1', 40],
      ['LAB-2', 30],
      ['LAB-3', 2],
    ]);
});

test('a sold-out row is offered alternatives', async ({ desk, page, list }) => {
  await list([{ ...FLASKS[0], inStock: 0 }, FLASKS[1]!]);
  await desk.goto('/quick-order');
  await page.getByRole('textbox', { name: 'SKU or description, row 1', exact: true }).click();
  await page.user.paste('SKU\tQty\nLAB-1\t2');
  await button(page, 'Alternatives, row 2').click();
  await button(page, 'Take 2 for ₹199.90: LAB-2 from Seller 2').click();
  await expect(button(page, 'Add 1 line to cart')).toBeFocused();
});

test('sizes share the stock of an offer, and move with their lines', async ({ desk, list }) => {
  const [dear, cheap] = await list(FLASKS.map((flask) => ({ ...flask, size: 'S,M' })));
  await desk.registerBuyer();
  await desk.addToCart([dear!], 25, 'M');
  await desk.addToCart([cheap!], 10, 'S');
  const { changes } = (await desk.call('basket.propose', {})).proposals.cheapest;
  const swaps = changes.map(({ line: { product, size, quantity }, to: [part] }) => ({
    from: { productKey: product.key, size, quantity },
    to: [{ productKey: part!.product.key, quantity, price: part!.product.price }],
  }));
  await desk.call('basket.swap', { swaps });
  await desk.allSent();
  const { lines } = await desk.call('cart.get');
  expect(lines.map((line) => [line.product!.productId, line.size, line.quantity]).sort()).toEqual([
    ['LAB-1', 'S', 10],
    ['LAB-2', 'M', 25],
  ]);
});
