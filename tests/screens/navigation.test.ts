import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { INFORMATION } from '../../src/renderer/information/paths.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/fixtures.ts';
import { cards, heading, navbar, searchBox, toasts } from './support/parts.ts';

const UID = 'Xy3kP0aQ9bWc7LmN2dRe5TfG8hJu';

/** Neighbours differ in their headings, so that each move is seen. */
const SCREENS = {
  '/Dashboard': 'Home',
  '/product-grids/Uniform/Apron': 'Apron',
  '/corporate-gifts': 'Corporate gifts',
  '/user-profile': 'Profile',
  '/my-orders': 'My Orders',
  '/wishlist': 'My Wishlist',
  '/my-offers': 'My Offers',
  '/multi-step-checkout': 'Checkout',
  '/payment-Success': 'Payment',
  '/ticket': 'Raise a Ticket',
  '/payment-fail': 'Payment',
  '/vendor-ticket': /seller/i,
  '/shiping-policy': 'Shipping Policy',
  ...Object.fromEntries(Object.values(INFORMATION).map(({ path, title }) => [path, title])),
};

test('search suggests while typing', async ({ desk, page, list }) => {
  await list([{}]);
  await desk.goto(INFORMATION.press.path);
  await page.user.keyboard('/');
  await page.user.keyboard('beaker');
  await expect(page.getByRole('option', { name: /^Beaker 1/ })).toBeVisible();
  await page.user.keyboard('{ArrowDown}');
  await page.user.keyboard('{ArrowDown}');
  await page.user.keyboard('{Enter}');
  await expect(heading(page)).toHaveText('Beaker 1');
  await expect(searchBox(page)).toHaveValue('');
});

test('links of the web storefront still work', async ({ desk, page, list }) => {
  const [beaker] = await list([{ productKey: 'a-key-as-long-as-a-user-id-1' }]);
  const headings = {
    [`/product-grids/Laboratory%2FGlassware/${UID}`]: 'Glassware',
    [`/product-details/Laboratory%2FGlassware%2FBeakers/${beaker!.productKey}/${UID}`]: 'Beaker 1',
    [`/product-details/Laboratory/Glassware/Beakers/${beaker!.productKey}`]: 'Beaker 1',
    '/product-details/Laboratory/Glassware/Beakers/gone': 'Product not found.',
    '/no/such/page': 'Page not found',
  };
  for (const [route, title] of Object.entries(headings)) {
    await desk.goto(route);
    await expect(heading(page)).toHaveText(title);
  }
});

test('a user id in an address signs nobody in', async ({ desk, page }) => {
  const { uid } = SANDBOX_ACCOUNTS.demo;
  await desk.goto(`/Dashboard/${uid}`);
  await expect(page).toHaveURL('/');
  await desk.goto(`/wishlist/${uid}`);
  await expect(page).toHaveURL(`/login/%2Fwishlist%2F${uid}`);
  await expect(toasts(page)).toContainText('User is not logged in.');
});

test('every screen opens with a user id at the end, and without', async ({ desk, page }) => {
  await desk.registerBuyer();
  await desk.goto(INFORMATION.press.path);
  for (const ending of [`/${UID}`, '']) {
    for (const [route, title] of Object.entries(SCREENS)) {
      const address = route + ending;
      page.moveTo(address);
      await expect(heading(page), address).toHaveText(title);
    }
  }
  await navbar(page).getByRole('link', { name: 'Wholesale home' }).click();
  await expect(heading(page)).toHaveText('Home');
});

test('the navbar shows the connection and what is waiting', async ({ desk, page, sandbox }) => {
  await desk.registerBuyer();
  await desk.goto('/Dashboard');
  await desk.allSent();
  await sandbox.stop();
  await expect(navbar(page)).toContainText('Offline');
  await cards(page).first().getByRole('button', { name: 'Add to wishlist' }).click();
  await expect(toasts(page)).toContainText('Waiting to be sent');
  await expect(navbar(page).getByRole('link', { name: 'Wishlist, 1 item' })).toBeVisible();
  await navbar(page)
    .getByRole('button', { name: /Sandbox.*Offline.*1 waiting/ })
    .click();
  await expect(page.getByRole('link', { name: 'See 1 change' })).toBeVisible();
  await expectAccessible(page);
});
