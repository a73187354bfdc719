import { expect, SITE, test } from './support/fixtures.ts';
import { button, goToPayment } from './support/parts.ts';

test('an order is placed, then paid in the browser, and says so only then', async ({
  desk,
  page,
  list,
}) => {
  const [product] = await list([{ productName: 'Cotton floor mop' }]);
  await desk.registerBuyer();
  await desk.call('company.saveSite', SITE);
  await desk.addToCart([product!]);
  await desk.goto('/wishlist');
  await goToPayment(page);
  await expect(page.getByRole('radio', { name: 'Card/UPI/Net Banking' })).toBeChecked();
  await button(page, 'Make Payment').click();

  const main = page.getByRole('main');
  await page.getByRole('button', { name: /^Pay now/ }).click();
  await expect(main).toContainText('The payment page is open in your browser.');
  await expect(main).toContainText('This is a test gateway.');
  await expect(main).not.toContainText('Payment successful');

  await fetch(desk.opened.at(-1)!, { method: 'POST', body: 'ending=succeed' });
  await expect(main).toContainText('Payment successful');
  await page.getByRole('link', { name: /^PO\// }).click();
  await expect(main).toContainText(/pay_\w+/);
});
