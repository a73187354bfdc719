// The sum by hand, for a plant in Maharashtra:
//
//   near seller   7 plates at 33.33       233.31 + CGST 21.00 + SGST 21.00 =    275.31
//                 freight                 100.00 + CGST  9.00 + SGST  9.00 =    118.00      393.31
//   far seller    40 pallets at 480.50 19,220.00 + IGST 961.00             = 20,181.00
//                 freight                 250.00 + IGST  45.00             =    295.00   20,476.00
//   in all                             19,803.31 + GST 1,066.00                          20,869.31
import { DAY, formatDate, isoDate } from '../../src/domain/dates.ts';
import { bidRoute, quoteRoute } from '../../src/domain/routes.ts';
import {
  SAMPLE_OWNERS,
  sampleSellerId,
  SANDBOX_PASSWORD,
} from '../../src/domain/sandbox-accounts.ts';
import { SAMPLE_SELLERS } from '../../src/sandbox/samples/sellers.ts';
import { csvRows, paise, pdfPages } from '../finance/read-files.ts';
import { field, SITE } from './support/buying.ts';
import { expect, newBuyer, test } from './support/fixtures.ts';
import { savedFile } from './support/saved-file.ts';
import { button, heading, moveTo, openFromSidebar } from './support/storefront.ts';
import { colleague, takingTurns } from './support/team.ts';

const SELLERS = SAMPLE_SELLERS.map(({ name, gstin }, index) => ({
  ...{ name, gstin },
  owner: SAMPLE_OWNERS.get(sampleSellerId(index))!,
}));
const near = SELLERS.findLast(({ gstin }) => gstin.startsWith('27'))!;
const [far, dear] = SELLERS.filter(({ gstin }) => !gstin.startsWith('27'));

test(
  'three quotes become a split award, whose orders and books agree with a sum by hand',
  { tag: ['@either', '@long'] },
  async ({ desk, page }) => {
    const main = page.getByRole('main');
    const row = (text: string) => main.getByRole('row').filter({ hasText: text });
    const turns = takingTurns(desk);
    const admin = colleague('Sample Director', 'admin');
    const buyer = colleague('Sample Buyer', 'buyer');
    const { business } = newBuyer();

    await test.step('a buyer asks three sellers for an indent that has no products', async () => {
      await turns.register(admin, business);
      await desk.call('company.saveSite', { ...SITE, gstin: business.gstin });
      await desk.call('team.invite', { contact: buyer.phone, role: buyer.role, limit: null });
      const { uid } = (await desk.call('account.session'))!;
      await desk.call('chains.save', { name: 'Plant purchases', steps: [[uid]] });
      await turns.join(buyer);

      await openFromSidebar(page, 'Indents');
      await main.getByRole('link', { name: 'Raise an indent' }).first().click();
      await field(page, 'In your own words').fill('Brass name plate - 7\nTeak pallet - 40');
      await field(page, 'Required by').fill(formatDate(Date.now() + 30 * DAY));
      await expect(row('Teak pallet')).toBeVisible();
      await button(page, 'Send indent').click();
      await expect(heading(page)).toContainText('IND/');

      await button(page, 'Ask for quotes').click();
      await field(page, 'Answer by').fill(formatDate(Date.now() + 3 * DAY));
      for (const { name } of [near, far, dear]) await main.getByRole('checkbox', { name }).check();
      await button(page, 'Ask 3 sellers').click();
      await expect(heading(page)).toContainText('RFQ/');
    });
    const [{ id }] = (await desk.call('quotes.list', {})).rows;

    await test.step('each answers, and one accepts a counter', async () => {
      async function answer(seller: typeof near, plate: number, pallet: number, freight: number) {
        await turns.switchTo(seller.owner, SANDBOX_PASSWORD);
        await desk.until('the request', () => desk.call('bids.get', { id }));
        await desk.call('bids.answer', {
          ...{ request: id, freight, freightGstRate: 18 },
          holdsUntil: isoDate(Date.now() + 10 * DAY),
          lines: [
            { line: 0, price: plate, gstRate: 18, leadDays: 3 },
            { line: 1, price: pallet, gstRate: 5, leadDays: 3 },
          ],
        });
      }
      await answer(near, 33_33, 520_00, 100_00);
      await answer(far, 60_00, 515_00, 250_00);
      await answer(dear, 70_00, 500_00, 300_00);

      await turns.switchTo(buyer);
      await moveTo(page, quoteRoute(id));
      await button(row(far.name), 'Counter').click();
      await field(page, 'Your price, line 2').fill('480.50');
      await button(page, 'Send counter').click();
      await expect(page.getByRole('dialog')).toBeHidden();

      await turns.switchTo(far.owner, SANDBOX_PASSWORD);
      await moveTo(page, bidRoute(id));
      await main.getByRole('button', { name: /^Take the buyer.s prices/ }).click();
      await button(page, 'Accept the counter').click();
      await expect(main).toContainText('Round 3');
    });

    await test.step('the award is split, and ordered only when it is approved', async () => {
      await turns.switchTo(buyer);
      await moveTo(page, quoteRoute(id));
      await expect(main.getByRole('radio', { name: `Line 1 to ${near.name}` })).toBeChecked();
      await expect(main.getByRole('radio', { name: `Line 2 to ${far.name}` })).toBeChecked();
      await button(page, 'Award ₹20,869.31').click();
      await button(page.getByRole('dialog'), 'Award').click();
      await expect(button(page, 'Award ₹20,869.31')).toBeHidden();
      await desk.allSent();
      expect((await desk.call('orders.list', {})).orders).toEqual([]);
      await expect
        .poll(async () => (await desk.call('indents.list', {})).rows)
        .toMatchObject([{ state: 'approval' }]);

      await turns.switchTo(admin);
      await openFromSidebar(page, 'Approvals');
      await row('₹20,869.31').getByRole('link').click();
      await expect(main.getByRole('table', { name: 'Comparative statement' })).toContainText(
        dear.name,
      );
      await button(page, 'Approve').click();
      await expect
        .poll(async () => (await desk.call('indents.list', {})).rows)
        .toMatchObject([{ state: 'ordered' }]);
    });

    await test.step('the orders and their PDFs have the quoted amounts', async () => {
      for (const [seller, taxable, total, taxes] of [
        [near, '333.31', '393.31', 'All rates ₹333.31 ₹30.00 ₹30.00 ₹393.31'],
        [far, '19,470.00', '20,476.00', 'All rates ₹19,470.00 ₹1,006.00 ₹20,476.00'],
      ] as const) {
        await openFromSidebar(page, 'My Orders');
        await expect(row('PO/')).toHaveCount(2);
        await expect(row(seller.name)).toContainText(`₹${taxable}₹${total}`);
        await row(seller.name).getByRole('link', { name: /PO\// }).click();
        const [first] = await pdfPages(await savedFile(desk, button(page, 'Download PO'), 'pdf'));
        expect(first).toContain(seller.gstin);
        expect(first).toContain(taxes);
        expect(first).toContain(`Total, with GST ₹${total}`);
      }
    });

    await test.step('so have Spend and the register', async () => {
      await openFromSidebar(page, 'Spend');
      await expect(main).toContainText('₹20,869.31');
      await expect(main).toContainText('₹1,066.00');
      await button(page, 'Export').click();
      const csv = page.getByRole('menuitem', { name: /CSV/ });
      const entries = csvRows(await savedFile(desk, csv, 'csv'))
        .filter((entry) => entry['PO number'])
        .map((entry) => [
          entry.Seller,
          ...['Taxable', 'CGST', 'SGST/UTGST', 'IGST', 'Total'].map((each) => paise(entry[each])),
        ]);
      expect(entries.sort((a, b) => Number(a[1]) - Number(b[1]))).toEqual([
        [near.name, 100_00, 9_00, 9_00, 0, 118_00],
        [near.name, 233_31, 21_00, 21_00, 0, 275_31],
        [far.name, 250_00, 0, 0, 45_00, 295_00],
        [far.name, 19_220_00, 0, 0, 961_00, 20_181_00],
      ]);
    });

    await test.step('a winner sees its own line, and no other', async () => {
      await turns.switchTo(far.owner, SANDBOX_PASSWORD);
      await moveTo(page, bidRoute(id));
      await expect(main).toContainText('Your quote has won 1 of 2 lines');
      await expect(main.getByRole('list', { name: 'Lines won' }).getByRole('listitem')).toHaveText([
        /Teak pallet/,
      ]);
    });
  },
);
