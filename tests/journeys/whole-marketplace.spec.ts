import type { Page } from '@playwright/test';
import { isoDate } from '../../src/domain/dates.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { field, goToPayment, SITE, submitOtp } from './support/buying.ts';
import { expect, expectAccessible, newBuyer, screenshot, test } from './support/fixtures.ts';
import { csvFile, newFirm, watchBackOfficeCode } from './support/selling.ts';
import { button, heading, moveTo, openFromSidebar, toasts } from './support/storefront.ts';

const dialog = (page: Page) => page.getByRole('dialog');
const link = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name });
const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

async function look(page: Page, name: string) {
  await screenshot(page, `marketplace-${name}`);
  await expectAccessible(page, (await dialog(page).count()) > 0 ? '[role=dialog]' : 'main');
}

/** Presses a button, and then the one of the same name in the dialog that it opens. */
async function confirm(page: Page, name: string) {
  await button(page, name).click();
  await button(dialog(page), name).click();
  await expect(dialog(page)).toBeHidden();
}

test(
  'a new seller is verified, sells, takes a return and has a statement that adds up',
  { tag: ['@either', '@long'] },
  async ({ openDesk }) => {
    const firm = newFirm();
    const utr = `SMPLN${Date.now()}`;
    const product = `Claw hammer by ${firm.name}`;
    const [sellerDesk, operatorDesk, buyerDesk] = await Promise.all([
      openDesk(),
      openDesk({ host: 'browser' }),
      openDesk({ host: 'browser' }),
    ]);
    const [seller, operator, buyer] = [sellerDesk.page, operatorDesk.page, buyerDesk.page];
    const [operatorsCode, buyersCode] = [operator, buyer].map(watchBackOfficeCode);
    await seller.setViewportSize({ width: 1366, height: 768 });
    // Again, so that the first scripts are seen too.
    await buyerDesk.goto('/');
    await Promise.all([sellerDesk, operatorDesk, buyerDesk].map((desk) => desk.catalogueSynced()));
    await operatorDesk.logInAsSample(SANDBOX_ACCOUNTS.operator.uid);
    await buyerDesk.registerBuyer();
    await buyerDesk.call('company.saveSite', SITE);

    await test.step('a firm signs up and applies', async () => {
      const { email, phone } = newBuyer().person;
      await button(seller, 'Become a Seller').click();
      await link(seller, 'Register to sell').click();
      await field(seller, 'Name').fill('Sample Applicant');
      await seller.getByLabel('Mobile No').fill(phone);
      await field(seller, 'Email').fill(email);
      await button(seller, 'Submit Details').click();
      await submitOtp(seller);
      await expect(button(seller, 'Send application')).toBeVisible();
      const details = {
        'Company name': firm.name,
        GSTIN: firm.gstin,
        PAN: firm.pan,
        Address: 'Plot 9, MIDC',
        Pincode: '411001',
        'Account holder': firm.name,
        IFSC: 'SMPL0000001',
        'Account number': '000111222333',
        'Type the number again': '000111222333',
      };
      for (const [label, value] of Object.entries(details)) await field(seller, label).fill(value);
      for (const [index, name] of ['gst.pdf', 'pan.pdf', 'cheque.pdf'].entries()) {
        const file = { name, mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') };
        await seller.locator('input[type=file]').nth(index).setInputFiles(file);
        await expect(seller.getByText(name)).toBeVisible();
      }
      await look(seller, 'application');
      await button(seller, 'Send application').click();
      await expect(heading(seller)).toHaveText('Seller account');
      await look(seller, 'account');
    });

    await test.step('the operator verifies it', async () => {
      await openFromSidebar(operator, 'Inbox');
      await expect(row(operator, firm.name)).toBeVisible();
      await look(operator, 'inbox');
      await row(operator, firm.name).getByRole('link').click();
      await expect(operator.getByText('cheque.pdf')).toBeVisible();
      await look(operator, 'review');
      await confirm(operator, 'Verify');
      await expect(
        seller.getByRole('main').getByText('Verified', { exact: true }).first(),
      ).toBeVisible();
    });

    await test.step('the seller uploads a file', async () => {
      await openFromSidebar(seller, 'Upload products');
      await expect(heading(seller)).toHaveText('Upload products');
      await seller
        .locator('input[type=file]')
        .setInputFiles(
          csvFile('goods.csv', [
            'SKU,Name,Category,Price,GST %,HSN,Stock',
            `CH-1,${product},Industrial,1180,18,8205,50`,
          ]),
        );
      await seller.getByText('Yes, they include it').click();
      await look(seller, 'upload-columns');
      await button(seller, 'Check the file').click();
      await expect(seller.getByText('Nothing has been sent.')).toBeVisible();
      await look(seller, 'upload-check');
      await button(seller, 'Upload').click();
      await expect(seller.getByText('goods.csv is uploaded.')).toBeVisible();
      await openFromSidebar(seller, 'Listings');
      await expect(row(seller, product)).toContainText(/approval/i);
      await look(seller, 'listings');
    });

    const onSale = async () => {
      const { items } = await buyerDesk.call('catalogue.search', { text: product });
      return items.find(({ name }) => name === product);
    };

    await test.step('buyers see the product once it is approved', async () => {
      await openFromSidebar(operator, 'Inbox');
      await row(operator, firm.name).filter({ hasText: 'Products' }).getByRole('link').click();
      await row(operator, product).getByRole('checkbox').check();
      await look(operator, 'products');
      expect(await onSale()).toBeUndefined();
      await button(operator, 'Approve 1').click();
      await buyerDesk.until('the product', onSale);
    });

    const order = await test.step('a buyer orders ten, by NEFT', async () => {
      await buyerDesk.addToCart([{ productKey: (await onSale())!.key }], 10);
      await goToPayment(buyer);
      await buyer.getByRole('radio', { name: /NEFT/ }).check();
      await button(buyer, 'Make Payment').click();
      await expect(buyer.getByRole('main').getByText(/^PO\//).first()).toBeVisible();
      const { id, poNumber } = (await buyerDesk.call('orders.table', {})).rows[0]!;
      await buyerDesk.call('payments.giveReference', { orderIds: [id], reference: utr });
      await moveTo(buyer, `/order/${id}`);
      await expect(buyer.getByRole('main')).toContainText('Awaiting confirmation');
      return { id, poNumber };
    });

    await test.step('the seller ships four, which arrive', async () => {
      await openFromSidebar(seller, 'Orders');
      await expect(row(seller, order.poNumber)).toContainText('₹11,800.00');
      await look(seller, 'orders');
      await link(seller, order.poNumber).click();
      await button(seller, 'Accept order').click();
      await button(seller, 'Ship').click();
      await seller.getByLabel('Carrier').fill('Sample Carrier');
      await seller.getByLabel('Tracking number').fill('SC1001');
      await seller.getByLabel('Invoice number').fill('INV-1');
      await seller.getByLabel('Ship now, line 1').fill('4');
      await look(seller, 'ship');
      await button(seller, 'Record shipment').click();
      await expect(buyer.getByRole('main')).toContainText('SC1001');
      await button(seller, 'Mark delivered').click();
      await button(seller.getByRole('alertdialog').or(dialog(seller)), 'Mark delivered').click();
      await openFromSidebar(seller, 'Statement');
      // ₹4,720.00, less a fee of ₹236.00 and ₹42.48 GST on it.
      await expect(seller.getByRole('main')).toContainText(
        'Payable to you now: ₹0.00. ₹4,441.52 waits for buyers’ payments',
      );
    });

    await test.step('a bank statement pays the order', async () => {
      const day = isoDate(Date.now()).split('-').reverse().join('/');
      await openFromSidebar(operator, 'Bank statements');
      await expect(heading(operator)).toHaveText('Bank statements');
      await operator
        .locator('input[type=file]')
        .setInputFiles(
          csvFile('statement.csv', [
            'Sample Bank: statement of account',
            'Date,Narration,Chq./Ref.No.,Withdrawal Amt.,Deposit Amt.,Closing Balance',
            `${day},CHARGES,C1,450.00,,1000.00`,
            `${day},NEFT CR-SAMPLE WORKS,${utr},,"11,800.00","12,800.00"`,
          ]),
        );
      await expect(dialog(operator)).toContainText(order.poNumber);
      await look(operator, 'bank-preview');
      await button(operator, 'Record 1 credit').click();
      await expect(toasts(operator)).toContainText('Recorded ₹11,800.00 on orders.');
      await expect(dialog(operator)).toBeHidden();
      await expect(row(operator, order.poNumber).first()).toContainText('Matched');
      await look(operator, 'bank');
      await expect(
        buyer.getByRole('main').getByText('Paid', { exact: true }).first(),
      ).toBeVisible();
      await expect(seller.getByRole('main')).toContainText('Payable to you now: ₹4,441.52.');
    });

    await test.step('one comes back, and the operator refunds it', async () => {
      const { goods } = await buyerDesk.call('orders.options', { orderId: order.id });
      const { id } = await buyerDesk.call('orders.return', {
        orderId: order.id,
        shipmentId: goods[0]!.shipmentId,
        line: 0,
        quantity: 1,
        reason: 'not-needed',
      });
      await openFromSidebar(seller, 'Requests');
      await expect(link(seller, id)).toBeVisible();
      await look(seller, 'requests');
      await link(seller, id).click();
      await expect(button(seller, 'Approve return')).toBeVisible();
      await look(seller, 'seller-order');
      for (const step of ['Approve return', 'Record pickup', 'Pass inspection'])
        await confirm(seller, step);

      await openFromSidebar(operator, 'Inbox');
      const refund = row(operator, 'Refund to pay').filter({
        has: operator.locator(`a[href*="${order.id}"]`),
      });
      await expect(refund).toContainText('₹1,180.00');
      await refund.getByRole('link').click();
      await expect(button(operator, 'Record refund')).toBeVisible();
      await look(operator, 'operator-order');
      await confirm(operator, 'Record refund');
      await expect(buyer.getByRole('article', { name: id })).toContainText('Refunded');
    });

    await test.step('the statement agrees with a sum by hand', async () => {
      await openFromSidebar(seller, 'Statement');
      // Three were kept, and each ₹1,180.00 leaves ₹1,110.38 after ₹59.00 and ₹10.62 GST.
      const totals = seller.getByRole('table', { name: 'Totals of the period' }).getByRole('cell');
      await expect(totals).toHaveText([
        '₹0.00',
        '₹4,720.00',
        '−₹1,180.00',
        '−₹278.48',
        '₹69.62',
        '₹0.00',
        '₹0.00',
        '₹3,331.14',
      ]);
      await expect(seller.getByRole('main')).toContainText('Payable to you now: ₹3,331.14.');
      await look(seller, 'statement');
      await openFromSidebar(operator, 'Payouts');
      await expect(row(operator, firm.name)).toContainText('₹3,331.14');
      await look(operator, 'payouts');
    });

    await test.step('the operator finds the order and its company, and their steps in the log', async () => {
      await openFromSidebar(operator, 'Look up');
      await expect(row(operator, firm.name)).toContainText(order.poNumber);
      await look(operator, 'look-up');
      await row(operator, firm.name).getByRole('link').click();
      await link(operator, 'Sample Works').click();
      await expect(heading(operator)).toHaveText('Sample Works');
      await look(operator, 'company');
      await openFromSidebar(operator, 'Operators’ log');
      await expect(row(operator, firm.name)).toContainText([
        'Approve products',
        'Verify seller account',
      ]);
      await look(operator, 'log');
    });

    await test.step('the product goes off sale, which leaves the catalogue as it was', async () => {
      await openFromSidebar(seller, 'Listings');
      await row(seller, product).getByRole('checkbox').check();
      await seller.getByRole('button', { name: /^Take off sale/ }).click();
      await buyerDesk.until('the product to go', async () => !(await onSale()));
    });

    await test.step('the buyer’s window has loaded none of those screens', async () => {
      expect(await operatorsCode()).toEqual(expect.arrayContaining(['console.inbox', 'bank.load']));
      expect(await buyersCode()).toEqual([]);
    });
  },
);
