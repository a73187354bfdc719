import type { Page } from '@playwright/test';
import { formatRupees } from '../../src/domain/money.ts';
import { pdfPages } from '../finance/read-files.ts';
import { chooseFromAccountMenu, submitOtp } from './support/buying.ts';
import { expect, newBuyer, screenshot, test } from './support/fixtures.ts';
import { databaseOf } from './support/marketplace.ts';
import { savedFile } from './support/saved-file.ts';
import { button, openFromSidebar, toasts } from './support/storefront.ts';

const navbar = (page: Page) => page.getByRole('banner');
const cards = (page: Page) => page.getByRole('main').getByRole('article');

test(
  'find a product, order it, and have it on every desk and offline',
  { tag: '@either' },
  async ({ openDesk, sandbox }) => {
    const { person, business } = newBuyer();
    const desk = await openDesk();
    let { page } = desk;

    await test.step('the catalogue arrives and can be browsed', async () => {
      await expect(cards(page).first()).toBeVisible();
      await desk.catalogueSynced();
      await expect(navbar(page)).toContainText('Online');
    });

    await test.step('register with a mobile OTP', async () => {
      await chooseFromAccountMenu(page, 'Sign In');
      await page.getByRole('link', { name: 'Sign up' }).click();
      await page.getByLabel('Name', { exact: true }).fill(person.name);
      await page.getByLabel('Email').fill(person.email);
      await page.getByLabel('Mobile No').fill(person.phone);
      await page.getByLabel('Company name').fill(business.companyName);
      await page.getByLabel('GSTIN').fill(business.gstin);
      await button(page, 'Submit Details').click();
      await submitOtp(page);
      await expect(
        navbar(page).getByRole('button', { name: `Account of ${person.name}` }),
      ).toBeVisible();
    });

    const second = await openDesk({ host: 'browser' });
    await test.step('a second desk logs in as that buyer, and comes back to My Orders', async () => {
      await second.goto('/my-orders');
      await second.page.getByLabel('Mobile').fill(person.phone);
      await button(second.page, 'Login').click();
      await submitOtp(second.page);
      await expect(second.page.getByText('No orders yet')).toBeVisible();
    });

    const found = await desk.call('catalogue.search', {
      text: 'safety',
      stock: { min: 100 },
      page: 2,
    });
    const product = found.items[0]!;
    const quantity = product.minOrderQty + 2;
    const total = product.price * quantity;

    await test.step('search, filter and page', async () => {
      await page.bringToFront();
      await page.getByPlaceholder('Search for products...').fill('safety');
      await page.keyboard.press('Enter');
      await page.getByRole('radio', { name: /^100\+/ }).click();
      await expect(page.getByText(`1–12 of ${found.total} products`)).toBeVisible();
      await button(page, 'Page 2').click();
      await expect(cards(page).first()).toHaveAccessibleName(product.name);
    });

    await test.step('wishlist and cart, which the second desk sees arrive', async () => {
      await cards(page).first().getByRole('button', { name: 'Add to wishlist' }).click();
      await cards(page).first().getByRole('link', { name: product.name }).click();
      const order = page.getByRole('form', { name: 'Order this product' });
      if (product.sizes.length > 1) await order.getByRole('radio').last().check();
      await order.getByRole('spinbutton').fill(String(quantity));
      await order.getByRole('button', { name: 'Add to Cart' }).click();
      await expect(page.getByRole('list', { name: 'Cart' })).toContainText(formatRupees(total));
      await expect(navbar(second.page).getByRole('link', { name: 'Cart, 1 item' })).toBeVisible();
      await expect(
        navbar(second.page).getByRole('link', { name: 'Wishlist, 1 item' }),
      ).toBeVisible();
    });

    await test.step('address and Cash on Delivery', async () => {
      await button(page, 'Proceed to Address').click();
      await page.getByRole('radio', { name: 'Primary Address' }).check();
      await page.getByLabel('Address', { exact: true }).fill('Plot 4, MIDC, Bhosari');
      await page.getByLabel('Pincode').fill('411 026');
      await expect(page.getByLabel('City')).toHaveValue('Pune');
      await button(page, 'Save & Proceed').click();
      await page.getByRole('radio', { name: 'Cash on Delivery' }).check();
      await page.getByLabel('Your reference').fill('IND-42');
      await screenshot(page, 'main-job-payment');
      await button(page, 'Make Payment').click();
      await expect(page.getByRole('heading', { name: 'Order Placed Successfully!' })).toBeVisible();
    });

    const poNumber = await page.getByRole('link', { name: /^PO\// }).innerText();
    const orderCard = (on: Page) => on.getByRole('row', { name: poNumber });

    await test.step('the order is in the database, and in My Orders on both desks', async () => {
      const database = databaseOf(sandbox);
      const company = await desk.call('company.get');
      expect(Object.values(await database.read(`Company/${company!.id}/Orders`))).toMatchObject([
        {
          status: 'OnHold',
          frozen: {
            poNumber,
            reference: 'IND-42',
            payable: total,
            payment: { method: 'cod' },
            billTo: { gstin: business.gstin },
            shipTo: { address: { city: 'Pune', state: '27', pincode: '411026' } },
            lines: { L1: { productKey: product.key, quantity } },
          },
        },
      ]);
      const user = await database.read(`User/${(await desk.call('account.session'))!.uid}`);
      expect(Object.values(user.OnHold)).toEqual([{ [product.key]: { prdQuantity: quantity } }]);
      expect(user.AddToCart).toBeUndefined();

      await page.getByRole('link', { name: 'View My Orders' }).click();
      for (const each of [page, second.page]) {
        await expect(orderCard(each)).toContainText('On Hold');
        await expect(orderCard(each)).toContainText(product.name);
        await expect(navbar(each).getByRole('link', { name: 'Cart, 0 items' })).toBeVisible();
      }
    });

    await test.step('what the second desk adds arrives here', async () => {
      await second.catalogueSynced();
      await navbar(second.page)
        .getByRole('link', { name: /^Wishlist/ })
        .click();
      if (product.sizes.length > 1)
        await cards(second.page).getByRole('combobox').selectOption({ index: 1 });
      await cards(second.page).getByRole('button', { name: 'Add to Cart' }).click();
      await expect(toasts(second.page)).toContainText(`${product.name} added to cart`);
      await expect(navbar(page).getByRole('link', { name: 'Cart, 1 item' })).toBeVisible();
      await second.stop();
    });

    await test.step('after a restart without the marketplace, everything is still there', async () => {
      await navbar(page).getByRole('link', { name: 'Quick Order' }).click();
      const draft = () => page.getByRole('textbox', { name: 'SKU or description, row 1' });
      await draft().fill('half typed');
      await desk.stop();
      await sandbox.stop();
      await desk.start();
      page = desk.page;
      await openFromSidebar(page, 'My Orders');
      await expect(orderCard(page)).toContainText(formatRupees(total));
      await navbar(page).getByRole('link', { name: 'Wishlist, 1 item' }).click();
      await expect(cards(page)).toHaveAccessibleName(product.name);
      await navbar(page).getByRole('link', { name: 'Cart, 1 item' }).click();
      await expect(page.getByRole('list', { name: 'Cart' })).toContainText(product.name);
      await page.getByPlaceholder('Search for products...').fill(product.productId);
      await page.keyboard.press('Enter');
      await expect(cards(page).first()).toHaveAccessibleName(product.name);
      await expect(navbar(page)).toContainText('Offline');
      await navbar(page).getByRole('link', { name: 'Quick Order' }).click();
      await expect(draft()).toHaveValue('half typed');
    });

    await test.step('and the purchase order is saved as a file', async () => {
      await openFromSidebar(page, 'My Orders');
      await orderCard(page).getByRole('link', { name: 'Track' }).click();
      const [first] = await pdfPages(await savedFile(desk, button(page, 'Download PO'), 'pdf'));
      expect(first).toContain(`Total, with GST ${formatRupees(total)}`);
    });
  },
);
