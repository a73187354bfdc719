import { formatDate } from '../../src/domain/dates.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, SITE, test } from './support/fixtures.ts';
import type { Page } from './support/page.ts';
import {
  button,
  chooseFromAccountMenu,
  expectProblem,
  field,
  heading,
  toasts,
} from './support/parts.ts';

const tile = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'My account' }).getByRole('link', { name });

test('the profile is shown and updated', async ({ desk, page }) => {
  const main = page.getByRole('main');
  const { person } = await desk.registerBuyer();
  await desk.goto(`/user-profile/${'x'.repeat(28)}`);
  await expect(main).toContainText(person.email);
  await expect(main).toContainText(formatDate(Date.now(), '-').slice(3));
  await button(page, 'Update Profile').click();
  await expect(field(page, 'Mobile No')).toHaveCount(0);
  await field(page, 'Name').fill('<b>श्रीमती</b> Sample Buyer');
  await field(page, 'Email').fill('no-at-sign');
  await button(page, 'Save changes').click();
  await expectProblem(page, 'Email', 'Enter a valid email address.');
  await expectAccessible(page);
  await field(page, 'Email').fill(`new.${person.email}`);
  await button(page, 'Save changes').click();
  await expect(toasts(page)).toContainText('Profile updated successfully');
  await expect(main.getByRole('heading', { name: '<b>श्रीमती</b> Sample Buyer' })).toBeVisible();
});

test("a registration's address must be in its state, and a site is billed to it", async ({
  desk,
  page,
}) => {
  const main = page.getByRole('main');
  const { business } = await desk.registerBuyer();
  await desk.goto('/user-profile');
  await tile(page, 'My Address').click();
  await button(page, 'Add a registration').click();
  await field(page, 'GSTIN').fill('29aabcr1718e1zl');
  await page.getByLabel('Put a billing address on orders').check();
  await field(page, 'Address').fill('4 Peenya Industrial Area');
  await field(page, 'Pincode').fill('110001');
  await expect(field(page, 'State')).toHaveValue('07');
  await button(page, 'Save registration').click();
  await expectProblem(
    page,
    'State',
    'This GSTIN is registered in Karnataka, but the billing address is in Delhi.',
  );
  await expect(field(page, 'City')).toHaveValue(/Delhi/);
  await field(page, 'Pincode').fill('560058');
  await expect(field(page, 'City')).toHaveValue(/B[ae]ngal/);
  await expect(field(page, 'State')).toHaveValue('29');
  await button(page, 'Save registration').click();

  await button(page, 'Add a site').click();
  await field(page, 'Address').fill('Gate 2, Hosur Road');
  await field(page, 'City').fill('Hosur');
  await field(page, 'Pincode').fill('999998');
  await expectProblem(page, 'Pincode', 'Not in our list. You can still use it.');
  await field(page, 'State').selectOption('Tamil Nadu');
  await field(page, 'Site name').fill('Hosur plant');
  await field(page, 'Usually billed to').selectOption('29AABCR1718E1ZL');
  await expectAccessible(page);
  await button(page, 'Save site').click();
  await expect(page.getByRole('list', { name: 'Delivery sites' })).toContainText(
    'Gate 2, Hosur Road, Hosur, Tamil Nadu, 999998, India',
  );

  await button(page, 'Remove 29AABCR1718E1ZL').click();
  await button(page, 'Remove').click();
  await expect(toasts(page)).toContainText('Hosur plant is billed to this registration.');
  await button(page, 'Edit Hosur plant').click();
  await field(page, 'Pincode').fill('411026');
  await expect(field(page, 'City')).toHaveValue('Pune');
  await button(page, 'Save site').click();
  await expect(main).toContainText('Hosur Road, Pune, Maharashtra, 411026');
  await button(page, `Remove ${business.gstin}`).click();
  await button(page, 'Remove').click();
  await expect(
    page.getByRole('list', { name: 'GST registrations' }).getByRole('listitem'),
  ).toHaveCount(1);
});

test('the wishlist names what is gone, and fills the cart', async ({ desk, page, sandbox }) => {
  await desk.registerBuyer();
  await desk.call('company.saveSite', SITE);
  const { items } = await desk.call('catalogue.search', { stock: { min: 100 }, pageSize: 3 });
  for (const { key } of items) await desk.call('wishlist.set', { productKey: key, wished: true });
  const { uid } = (await desk.call('account.session'))!;
  await sandbox.update({ [`User/${uid}/WishList/-Owithdrawn000000000`]: true });
  const main = page.getByRole('main');
  await desk.goto('/user-profile');
  await expect(tile(page, 'My Wishlist')).toHaveText(/4$/);
  await chooseFromAccountMenu(page, 'My Wishlist');
  await expect(main).toContainText('The marketplace no longer offers 1 saved product.');
  await button(page, 'Remove from the list').click();
  await button(page, 'Remove from wishlist').first().click();
  await expect(main.getByRole('article')).toHaveCount(2);
  await button(page, 'Add all to cart').click();
  await expect(heading(page)).toHaveText('Checkout');

  await chooseFromAccountMenu(page, 'Profile');
  for (const [name, count] of Object.entries({
    'My Cart': 2,
    'My Wishlist': 2,
    'My Address': 1,
    'My Orders': 0,
  })) {
    await expect(tile(page, name)).toHaveText(new RegExp(`\\D${count}$`));
  }
  for (const name of ['My Offers', 'Help & Support', 'Raise a Ticket']) {
    await tile(page, name).click();
    await expect(heading(page)).toHaveText(new RegExp(`^${name}$`, 'i'));
    await page.goBack();
  }
  await desk.allSent();
  await page.getByRole('button', { name: /^Logout/ }).click();
  await expect(button(page, 'Account')).toBeVisible();
});
