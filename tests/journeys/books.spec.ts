// The sum by hand, with buyer and seller in Maharashtra:
//
//                                       before GST   CGST = SGST       total
//   order     40 beakers at 333.50, 18%  13,340.00      1,200.60   15,741.20
//             10 flasks at 480.00, 5%     4,800.00        120.00    5,040.00   20,781.20
//   invoice   the beakers                13,340.00      1,200.60   15,741.20
//             the flasks at 490.00        4,900.00        122.50    5,145.00
//             round-off                                                -0.20   20,886.00
//   note      4 beakers short             1,334.00        120.06    1,574.12
//             10.00 on each flask           100.00          2.50      105.00    1,679.12
//   owed                                 16,806.00      1,200.54               19,206.88
//   TDS       0.1% of what is beyond 10,000.00, which is 6,806.00                   6.81
//   transfer                                                                   19,200.07
import { DAY, formatDate, isoDate } from '../../src/domain/dates.ts';
import { USUAL_TDS } from '../../src/domain/payment-runs/tds.ts';
import {
  SAMPLE_OWNERS,
  sampleSellerId,
  SANDBOX_PASSWORD,
} from '../../src/domain/sandbox-accounts.ts';
import { SAMPLE_SELLERS } from '../../src/sandbox/samples/sellers.ts';
import { childText, csvRows, paise, xmlElements } from '../finance/read-files.ts';
import { field, goToPayment, SITE } from './support/buying.ts';
import { expect, screenshot } from './support/fixtures.ts';
import { test } from './support/listed-products.ts';
import { savedFile } from './support/saved-file.ts';
import { newFirm } from './support/selling.ts';
import { button, heading, moveTo, openFromSidebar } from './support/storefront.ts';
import { colleague, takingTurns } from './support/team.ts';

// A small enterprise, by its Udyam class.
const seller = SAMPLE_SELLERS[3]!;
const owner = SAMPLE_OWNERS.get(sampleSellerId(3))!;

/** Each voucher of a Tally file as lines of text: its type, its bills, its goods and its ledgers. */
function vouchersIn(file: Buffer) {
  return xmlElements(file, 'VOUCHER').map((voucher) => {
    const each = (tag: string, ...fields: string[]) =>
      [...voucher.getElementsByTagName(tag)].map((entry) =>
        fields.map((name) => childText(entry, name)).join(' '),
      );
    return [
      voucher.getAttribute('VCHTYPE'),
      ...each('BILLALLOCATIONS.LIST', 'BILLTYPE', 'NAME', 'AMOUNT'),
      ...each('ALLINVENTORYENTRIES.LIST', 'STOCKITEMNAME', 'BILLEDQTY', 'AMOUNT'),
      ...each('LEDGERENTRIES.LIST', 'LEDGERNAME', 'AMOUNT'),
      ...each('ALLLEDGERENTRIES.LIST', 'LEDGERNAME', 'AMOUNT'),
    ];
  });
}

test(
  'an order on credit comes short, is credited and paid, and the books agree with a sum by hand',
  { tag: ['@either', '@long'] },
  async ({ desk, page, list }) => {
    const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
    const row = (text: string) => main.getByRole('row').filter({ hasText: text });
    const totals = () =>
      main.getByRole('table', { name: 'Totals of the period' }).getByRole('cell');
    const look = (name: string) => screenshot(page, `books-${name}`);
    const turns = takingTurns(desk);
    const [admin, finance] = [
      colleague('Sample Director', 'admin'),
      colleague('Sample Accountant', 'finance'),
    ];
    const { name: companyName, gstin, pan } = newFirm();
    // A seller uses a number once, and the sandbox outlives a test.
    const serial = pan.slice(5, 9);
    const [invoice, note, utr] = [`INV/${serial}`, `CN/${serial}`, `SMPLN${Date.now()}`];
    const [today, due] = [isoDate(Date.now()), formatDate(Date.now() + 30 * DAY)];

    const sold = { gstNo: seller.gstin, sellerName: seller.name, Uid: seller.uid, mrp: 600 };
    const [beaker, flask] = await list([
      { ...sold, productName: 'Beaker', productId: 'B1', kPrice: 393.53, gstRate: 18 },
      { ...sold, productName: 'Flask', productId: 'F1', kPrice: 504, gstRate: 5 },
    ]);

    await test.step('a company of two is granted credit, and orders on it', async () => {
      await turns.register(admin, { companyName, gstin });
      await desk.call('company.saveSite', { ...SITE, gstin });
      await desk.call('team.invite', { contact: finance.phone, role: finance.role, limit: null });
      await turns.join(finance);
      await desk.call('runs.setTds', { ...USUAL_TDS, isOn: true, threshold: 10_000_00 });

      await turns.switchTo(owner, SANDBOX_PASSWORD);
      await desk.until('the account', () => desk.call('credit.ofSeller').catch(() => null));
      const terms = { limit: 50_000_00, days: 30, stopAfter: null };
      await desk.call('credit.grant', { ...terms, to: { kind: 'gstin', id: gstin } });

      await turns.switchTo(admin);
      await desk.addToCart([beaker!], 40);
      await desk.addToCart([flask!], 10);
      await goToPayment(page);
      await page.getByRole('radio', { name: /^Credit/ }).check();
      await expect(main).toContainText('₹20,781.20');
      await look('checkout');
      await button(page, 'Place Order').click();
      await expect(main.getByText(/^PO\//).first()).toBeVisible();
      await look('placed');
      await openFromSidebar(page, 'Credit');
      await expect(row(seller.name)).toContainText('₹20,781.20₹29,218.80');
      await look('credit');
    });
    const [{ id: order }] = (await desk.call('orders.table', {})).rows;

    await test.step('the seller delivers, and bills the flasks too high', async () => {
      await turns.switchTo(owner, SANDBOX_PASSWORD);
      const arrived = () => desk.call('sellerOrders.get', { id: order }).catch(() => null);
      await desk.until('the order', arrived);
      const shipment = { carrier: 'Sample Carrier', trackingNumber: 'SC1' };
      await desk.call('sellerOrders.take', {
        steps: [
          { name: 'operator.accept', input: { order, asOrdered: true } },
          {
            name: 'operator.ship',
            input: { order, ...shipment, invoiceNumber: invoice, invoiceDate: today },
          },
          { name: 'operator.deliver', input: { order } },
        ],
      });
      await desk.allSent();
      await moveTo(page, `/selling/order/${order}`);
      await button(page, 'Issue invoice').click();
      await field(page, 'Value before GST of Flask').fill('4900');
      await button(page, 'Round to the rupee').click();
      await expect(dialog).toContainText('₹20,886.00');
      await look('issue');
      await button(dialog, 'Issue invoice').click();
      await expect(button(page, 'Issue a fresh invoice')).toBeEnabled();
    });

    await test.step('four beakers are short, and both differences are held', async () => {
      await turns.switchTo(admin);
      await openFromSidebar(page, 'Invoices');
      await expect(row(invoice)).toContainText('₹20,886.00');
      await main.getByRole('link', { name: invoice }).click();
      await expect(main).toContainText('Held until the goods are counted−₹20,781.00');
      await expect(row('Round-off')).toContainText('−₹0.20');
      await look('uncounted');
      await button(page, 'Record receipt').click();
      await field(page, 'Short: Beaker').fill('4');
      await look('receipt');
      await button(page, 'Save receipt').click();
      await expect(heading(page)).toContainText('Disputed');
      await expect(main).toContainText('₹1,679.12 is disputed');
      await expect(main).toContainText(/Beaker: 4 billed but short.*₹1,574\.12/);
      await expect(main).toContainText(/Flask: ₹514\.50 each.*₹105\.00/);
      await look('disputed');
      await expect.poll(() => desk.call('runs.candidates')).toMatchObject([{ amount: 19_206_88 }]);
      await openFromSidebar(page, 'Payables');
      await expect(row(seller.name)).toContainText(`Small: ${due}`);
      await look('payables');
    });

    await test.step('the seller answers with a credit note', async () => {
      await turns.switchTo(owner, SANDBOX_PASSWORD);
      await openFromSidebar(page, 'Invoices');
      await main.getByRole('link', { name: invoice }).click();
      await button(page, 'Answer with a credit note').click();
      await field(page, 'Credit note number').fill(note);
      await expect(dialog).toContainText('₹1,679.12');
      await look('note');
      await button(dialog, 'Issue credit note').click();
      await expect(heading(page)).toContainText('Matched');
      await look('answered');
    });

    await test.step('one person makes a run, and another approves it', async () => {
      await turns.switchTo(admin);
      await openFromSidebar(page, 'Payment runs');
      await main.getByRole('link', { name: 'New run' }).click();
      await expect(row(invoice)).toContainText('₹19,206.88');
      await row(invoice).getByRole('checkbox').check();
      await look('new-run');
      await button(page, 'Make a run of 1 line').click();
      await button(page, 'Send for approval').click();
      await expect(row(invoice)).toContainText('₹19,206.88₹6,806.00₹6.81₹19,200.07');
      await expect(button(page, 'Approve')).toBeHidden();

      await turns.switchTo(finance);
      await openFromSidebar(page, 'Payment runs');
      await row('₹19,200.07').getByRole('link').click();
      await button(page, 'Approve').click();
      await button(page.getByRole('alertdialog').or(dialog), 'Approve').click();
      const sheet = csvRows(await savedFile(desk, button(page, 'CSV'), 'csv'));
      expect(sheet.map(({ Amount }) => paise(Amount))).toEqual([19_200_07]);
      await button(page, 'Record references').click();
      await field(page, `UTR of ₹19,200.07 to ${seller.name}`).fill(utr);
      await look('references');
      await button(page, 'Record as paid').click();
      await expect(main).toContainText(`UTR ${utr}`);
      await look('run');

      await openFromSidebar(page, 'Payables');
      await row(seller.name).getByRole('link').click();
      await expect(totals()).toHaveText(['₹0.00', '₹20,886.00', '₹20,886.00', '₹0.00']);
      await look('statement');
      await openFromSidebar(page, 'Spend');
      await expect(main).toContainText('₹19,206.88');
      await expect(main).toContainText('₹2,401.08');
      await look('spend');
    });

    await test.step('GSTR-2B has the invoice and the note, under other spellings', async () => {
      const [year, month, day] = today.split('-');
      const dt = `${day}-${month}-${year}`;
      const supplier = { ctin: seller.gstin, trdnm: seller.name };
      const billed = { val: 20886, txval: 18240, cgst: 1323.1, sgst: 1323.1 };
      const credited = { val: 1679.12, txval: 1434, cgst: 122.56, sgst: 122.56 };
      const docdata = {
        b2b: [{ ...supplier, inv: [{ inum: `INV-0${serial}`, dt, ...billed }] }],
        cdnr: [{ ...supplier, nt: [{ ntnum: `CN-${serial}`, typ: 'C', dt, ...credited }] }],
      };
      const buffer = Buffer.from(
        JSON.stringify({ data: { gstin, rtnprd: month! + year, docdata } }),
      );
      await openFromSidebar(page, 'GSTR-2B');
      await expect(main).toContainText('No month is loaded');
      await main
        .locator('input[type=file]')
        .setInputFiles({ name: 'gstr2b.json', mimeType: 'application/json', buffer });
      await expect(row(invoice)).toContainText(/₹2,646\.20₹2,646\.20.*Matched/);
      await expect(row(note)).toContainText(/−₹245\.12−₹245\.12.*Matched/);
      await expect(main).toContainText('Input credit at risk ₹0.00');
      await look('gstr2b');
    });

    await test.step('the Tally file clears the bill, and is exported once', async () => {
      await openFromSidebar(page, 'Books');
      const accounts = main.getByRole('region', { name: 'Accounting vouchers' });
      await expect(accounts).toContainText('4 new');
      await look('books');
      const file = await savedFile(desk, button(accounts, 'Export 4 vouchers'), 'xml');
      const party = `${seller.name} ${seller.gstin}`;
      expect(vouchersIn(file)).toEqual([
        [
          ...['Purchase', `New Ref ${invoice} 20886.00`],
          ...['Beaker [B1] 40 piece -13340.00', 'Flask [F1] 10 piece -4900.00'],
          ...[`${party} 20886.00`, 'Input CGST -1323.10', 'Input SGST -1323.10', 'Round Off 0.20'],
        ],
        [
          ...['Debit Note', `Agst Ref ${invoice} -1679.12`],
          ...['Beaker [B1] 4 piece 1334.00'],
          ...[`${party} -1679.12`, 'Purchases 100.00', 'Input CGST 122.56', 'Input SGST 122.56'],
        ],
        ['Payment', `Agst Ref ${invoice} -19200.07`, `${party} -19200.07`, 'Bank 19200.07'],
        ['Journal', `Agst Ref ${invoice} -6.81`, `${party} -6.81`, 'TDS on Purchase of Goods 6.81'],
      ]);
      await button(page, 'Mark as exported').click();
      await expect(accounts.getByRole('status')).toHaveText('4 exported before');
    });

    await test.step('the seller confirms the money, which frees the credit', async () => {
      await turns.switchTo(owner, SANDBOX_PASSWORD);
      await openFromSidebar(page, 'Remittances');
      await button(page, `Check ${utr}`).click();
      await look('remittance');
      await button(page, 'Confirm receipt').click();
      await expect(dialog).toBeHidden();
      await openFromSidebar(page, 'Accounts');
      await row(companyName).getByRole('link').click();
      await expect(totals()).toHaveText(['₹0.00', '₹20,886.00', '₹20,886.00', '₹0.00']);
      await look('account');
      await expect
        .poll(async () => (await desk.call('credit.ofSeller')).lines)
        .toContainEqual(expect.objectContaining({ id: gstin, used: 0 }));
    });
  },
);
