// One pass over the screens, for what needs layout: axe in both themes, and windows of every size.
// Those from an indent to its delivery are checked in working-day.spec.ts.
import { productDetailsRoute } from '../../src/renderer/app/paths.ts';
import { expectWellMade, SITE } from './support/buying.ts';
import { expect, expectAccessible } from './support/fixtures.ts';
import { test } from './support/listed-products.ts';
import { button, expectToFit, heading, moveTo, searchBox } from './support/storefront.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { DAY, formatDate } from '../../src/domain/dates.ts';
import { formatRupees } from '../../src/domain/money.ts';

const UNTIDY_NAME =
  `<b>सुरक्षा</b> & "बीकर" ${'Borosilicate'.repeat(12)} ${'with a very long name '.repeat(12)}`.trim();

test(
  'every screen is accessible, and fits its window',
  { tag: '@long' },
  async ({ list, openDesk, sandbox }) => {
    const [untidy] = await list([{ productName: UNTIDY_NAME, size: 'S,M,L', mrp: 150 }]);
    const desk = await openDesk();
    const { page } = desk;
    await desk.catalogueSynced();
    const main = page.getByRole('main');

    /** `sign` is a text that the screen has once its data has come. */
    async function visit(name: string, route: string, sign: string | RegExp) {
      await moveTo(page, route);
      await expect(main, route).toContainText(sign);
      await expectWellMade(page, name);
    }

    await test.step("a visitor's", async () => {
      await expect(main).toContainText('Trending Now');
      await expectAccessible(page);
      await expectToFit(page, 'home');
      await visit('login', '/login', 'Sign in with Google');
      await page.getByRole('link', { name: 'Sign up' }).click();
      await button(page, 'Submit Details').click();
      await expect(main).toContainText('Please enter all required data fields.');
      await expectWellMade(page, 'register');
      await visit('gifts', '/corporate-gifts', 'Showing 4 out of');
      await visit('grid', '/product-grids/Laboratory', UNTIDY_NAME);
      await button(page, 'Show as a table').click();
      await expect(main.getByRole('spinbutton')).toBeVisible();
      await expectWellMade(page, 'table');
      const categories = ['Laboratory', 'Glassware', 'Beakers'];
      await visit(
        'product',
        productDetailsRoute({ categories, key: untidy!.productKey }),
        'Buy Now',
      );
      await visit('seller', '/sellers/marketplace', UNTIDY_NAME);
      await visit('compare', `/compare?product=${untidy!.productKey}`, 'Only differences');
      await visit('shipping-policy', '/shiping-policy', 'business days');
      await visit('faq', '/faq', 'order');
      await visit('contact', '/contact-us', 'Message');

      await searchBox(page).fill('helmet');
      await expect(page.getByRole('option').nth(1)).toBeVisible();
      await expectAccessible(page, 'header');
      await searchBox(page).clear();
      await searchBox(page).blur();
      await page.keyboard.press('ControlOrMeta+k');
      await expect(page.getByRole('dialog').getByRole('option').first()).toBeVisible();
      await expectWellMade(page, 'palette');
      await page.keyboard.press('Escape');
    });

    await test.step("the demo buyer's, who has a history", async () => {
      await desk.logInAsSample();
      await expect(button(page, `Account of ${SANDBOX_ACCOUNTS.demo.name}`)).toBeVisible();
      await visit('profile', '/user-profile', '1,250');
      await visit('my-offers', '/my-offers', '+350');
      await visit('my-orders', '/my-orders', 'Delivered');
      const [order] = (await desk.call('orders.list', {})).orders;
      await visit('order', `/order/${order!.id}`, 'Sample Carrier');
      await visit('tickets', '/tickets', /ticket/i);
      await visit('ticket', '/ticket', 'What happened?');
      await desk.call('account.logout');
    });

    await test.step("the sample team's", async () => {
      await desk.logInAsSample(SANDBOX_ACCOUNTS.admin.uid);
      await expect(button(page, `Account of ${SANDBOX_ACCOUNTS.admin.name}`)).toBeVisible();
      await visit('team', '/team', 'Approver');
      await visit('budgets', '/budgets', ' left');
      await visit('payment-runs', '/payment-runs', 'a second person approves it');
      await visit('invoices', '/invoices', 'No invoices here');
      await visit('payables', '/payables', 'What you owe each seller');
      await visit('credit', '/credit', 'No credit yet');
      await visit('receipts', '/goods-receipts', 'No orders here');
      await visit('gstr2b', '/gstr2b', 'No month is loaded');
      await visit('chains', '/approval-chains', 'Stand-ins');
      await visit('documents', '/documents', 'GRN/TN/');
      await desk.call('account.logout');
    });

    await test.step("a new buyer's", async () => {
      const { person } = await desk.registerBuyer();
      await expect(button(page, `Account of ${person.name}`)).toBeVisible();
      await desk.call('company.saveSite', SITE);
      await desk.addToCart([untidy!], 2, 'M');
      const items = [{ productKey: untidy!.productKey, size: 'M', quantity: 2 }];
      await desk.call('lists.create', { name: 'Monthly stores', items });
      await visit('cart', '/multi-step-checkout', UNTIDY_NAME);
      await visit('shipping', '/multi-step-checkout?step=shipping', 'Save & Proceed');
      await visit('quotes', '/quotes', 'No requests for quotes yet');
      await moveTo(page, '/multi-step-checkout');
      await button(page, 'Ask for quotes').click();
      await main.getByRole('group', { name: 'Sellers' }).getByRole('checkbox').first().check();
      for (const label of ['Answer by', 'Required by'])
        await page.getByLabel(label, { exact: true }).fill(formatDate(Date.now() + 9 * DAY));
      await expectWellMade(page, 'ask-for-quotes');
      await button(page, 'Ask 1 seller').click();
      await main
        .getByRole('group', { name: 'Let a sample seller answer' })
        .getByRole('button')
        .click();
      await expect(main).toContainText('Comparative statement');
      await expectWellMade(page, 'quote');
      await visit('items', '/items', 'No items yet');
      await moveTo(page, '/lists');
      await page.getByRole('link', { name: 'Monthly stores' }).click();
      await expect(heading(page)).toHaveText('Monthly stores');
      await expectWellMade(page, 'list');

      await moveTo(page, '/quick-order');
      await page
        .getByLabel('Paste a list')
        .fill(`${untidy!.productId}, 2\nsafety helmet, 20\nNOPE-404, 1`);
      await button(page, 'Read list').click();
      await expect(main).toContainText('Best guess');
      await expectWellMade(page, 'quick-order');

      const { orderId, payable } = await desk.checkOut();
      await desk.allSent();
      await visit('spend', '/spend', formatRupees(payable));
      await main.locator('.recharts-bar-rectangle path').click();
      await expect(page.getByRole('dialog').getByRole('row').last()).toContainText(
        formatRupees(payable),
      );
      await page.keyboard.press('Escape');

      await visit('audit-log', '/audit-log', 'PO/');
      await visit('mail', '/mail', 'Purchase order PO/');
      await moveTo(page, `/order/${orderId}`);
      await button(page, 'Amend order').click();
      await expect(page.getByRole('dialog')).toContainText(UNTIDY_NAME);
      await expectWellMade(page, 'amend');
      await expect(page.getByRole('dialog').getByRole('row').last()).toBeInViewport({
        ratio: 0.99,
      });
      await page.keyboard.press('Escape');
    });

    await test.step('and offline', async () => {
      await sandbox.stop();
      await desk.call('wishlist.set', { productKey: untidy!.productKey, wished: true });
      await expect(page.getByRole('banner')).toContainText(/Offline.*1 waiting/);
      await visit('wishlist-offline', '/wishlist', UNTIDY_NAME);
    });
  },
);
