import { DAY, financialYearOf, formatDate } from '../../src/domain/dates.ts';
import { sampleGstin } from '../../src/sandbox/sample-buyers.ts';
import { CHENNAI_PLANT } from '../../src/sandbox/sample-team.ts';
import { expectWellMade, field, SITE } from './support/buying.ts';
import { expect, expectAccessible, newBuyer } from './support/fixtures.ts';
import { test } from './support/listed-products.ts';
import { databaseOf } from './support/marketplace.ts';
import { button, expectToFit, heading, moveTo, openFromSidebar } from './support/storefront.ts';
import { colleague, takingTurns, type Colleague } from './support/team.ts';

const TAMIL_NADU = sampleGstin('AAPFU0939F', '33');
/** ₹1,000 and 18% GST, from a seller in Maharashtra. */
const OFFER = { kPrice: 1180, mrp: 1180, gstRate: 18, gstNo: sampleGstin('SAMCS0009A') };

test(
  'indents become approved orders for two plants, which are chased and received',
  { tag: ['@either', '@long'] },
  async ({ list, openDesk, sandbox }) => {
    await list([
      { ...OFFER, productName: 'Quartz crucible' },
      { ...OFFER, productName: 'Vacuum desiccator' },
    ]);
    const desk = await openDesk();
    const { page } = desk;
    const main = page.getByRole('main');
    const row = (text: string) => main.getByRole('row').filter({ hasText: text });
    const pile = (name: string) => main.getByRole('region', { name });
    const turns = takingTurns(desk);
    const admin = colleague('Sample Director', 'admin');
    const approver = colleague('Sample Manager', 'approver');
    const buyer = colleague('Sample Buyer', 'buyer');
    const inPune = colleague('Sample Fitter', 'requester');
    const inChennai = colleague('Sample Chemist', 'requester');
    const { business } = newBuyer();
    const first = financialYearOf(Date.now()) % 100;
    const year = `${first}-${first + 1}`;
    const [punePo, chennaiPo] = [`PO/${year}/0001`, `PO/TN/${year}/0001`];
    const requiredBy = formatDate(Date.now() + 30 * DAY);

    await test.step('a company has two plants, a team and a chain of two steps', async () => {
      await turns.register(admin, business);
      await desk.call('company.saveSite', { ...SITE, gstin: business.gstin });
      const registration = { legalName: business.companyName, address: CHENNAI_PLANT.address };
      await desk.call('company.saveRegistration', { ...registration, gstin: TAMIL_NADU });
      await desk.call('company.saveSite', { ...CHENNAI_PLANT, id: 'secondary', gstin: TAMIL_NADU });
      for (const { phone, role } of [approver, buyer, inPune, inChennai])
        await desk.call('team.invite', { contact: phone, role, limit: null });
      const { uid } = (await desk.call('account.session'))!;
      await desk.call('chains.save', { name: 'Plant purchases', steps: [[], [uid]] });
      await turns.join(approver);
      await desk.catalogueSynced();
    });

    await test.step('two requesters raise indents in their own words', async () => {
      async function write(requester: Colleague, site: string, words: string) {
        await turns.join(requester);
        await openFromSidebar(page, 'Indents');
        await expect(main).toContainText('No indents yet');
        await main.getByRole('link', { name: 'Raise an indent' }).click();
        await field(page, 'In your own words').fill(words);
        await field(page, 'Site').selectOption(site);
        await field(page, 'Required by').fill(requiredBy);
      }
      await write(inPune, 'Pune plant', 'Quartz crucible - 10\nVacuum desiccator - 2');
      await expect(row('Vacuum desiccator')).toBeVisible();
      await expectWellMade(page, 'new-indent');
      await button(page, 'Send indent').click();
      await expect(heading(page)).toHaveText(`IND/${year}/0001`);

      await write(inChennai, 'Chennai plant', 'Quartz crucible - 5');
      await button(page, 'Send indent').click();
      await expect(heading(page)).toHaveText(`IND/${year}/0002`);
      await expect(row('Quartz crucible')).toContainText('Waiting for a buyer');
    });

    await test.step('the buyer finds them on Today, and plans an order for each plant', async () => {
      await turns.join(buyer);
      await openFromSidebar(page, 'Today');
      await expect(pile('Indents to order').getByRole('listitem')).toHaveCount(2);
      await page.getByRole('link', { name: 'See all: Indents to order' }).click();
      await expect(row('Proposed')).toHaveCount(3);
      await field(page, 'Select this page').check();
      await expectWellMade(page, 'indents');
      await button(page, 'Accept 3 proposals').click();
      await button(page, 'Order 3 lines').click();

      await expect(main).toContainText(`${business.gstin}, Maharashtra`);
      await expect(main).toContainText(`${TAMIL_NADU}, Tamil Nadu`);
      await field(page, 'Pay by').selectOption('cod');
      await expectWellMade(page, 'order-plan');
      await button(page, 'Send 2 requests for approval').click();
      await expect(main).toContainText('2 groups awaiting approval');
    });

    await test.step('the first approver lowers a line, and nothing is ordered yet', async () => {
      await turns.switchTo(approver);
      await openFromSidebar(page, 'Approvals');
      await row('₹14,160.00').getByRole('link').click();
      await main.getByRole('spinbutton', { name: /Quartz crucible/ }).fill('8');
      await field(page, 'Comment').fill('Two are in stores');
      await expectWellMade(page, 'approval');
      await button(page, 'Approve with 1 change').click();
      await expect(main).toContainText(`Now with ${admin.name}`);
      await openFromSidebar(page, 'Approvals');
      await row('₹5,900.00').getByRole('link').click();
      await button(page, 'Approve').click();
      await expect(main).toContainText(`Now with ${admin.name}`);
      await desk.allSent();
      expect((await desk.call('orders.list', {})).orders).toEqual([]);
    });

    await test.step('the second approves both at once, which orders them', async () => {
      await turns.switchTo(admin);
      await openFromSidebar(page, 'Approvals');
      await expect(row(buyer.name)).toHaveCount(2);
      await field(page, 'Select this page').check();
      await expectWellMade(page, 'approvals');
      await button(page, 'Approve 2 requests').click();
      await button(page.getByRole('dialog'), 'Approve').click();
      await expect(main).toContainText('Nothing is waiting for you');
      await turns.switchTo(buyer);
      await openFromSidebar(page, 'My Orders');
      await expect(row(punePo)).toContainText(/Pune plant.*₹10,000.00₹11,800.00/);
      await expect(row(chennaiPo)).toContainText(/Chennai plant.*₹5,000.00₹5,900.00/);
    });

    const database = databaseOf(sandbox);
    const ordersPath = `Company/${(await desk.call('company.get'))!.id}/Orders`;
    const stored = await database.read(ordersPath);
    const idOf = (number: string) =>
      Object.keys(stored).find((id) => stored[id].frozen.poNumber === number)!;
    const orderId = idOf(chennaiPo);

    await test.step("each is billed to its plant's registration, and taxed by its state", async () => {
      expect(Object.keys(stored)).toHaveLength(2);
      expect(await desk.call('orders.get', { id: idOf(punePo) })).toMatchObject({
        billTo: { gstin: business.gstin },
        totals: { cgst: 900_00, sgst: 900_00, igst: 0 },
        lines: [8, 2].map((quantity) => ({ quantity, indents: [{ number: `IND/${year}/0001` }] })),
      });
      expect(await desk.call('orders.get', { id: orderId })).toMatchObject({
        billTo: { gstin: TAMIL_NADU },
        totals: { cgst: 0, sgst: 0, igst: 900_00 },
        lines: [{ quantity: 5, indents: [{ number: `IND/${year}/0002` }] }],
      });
    });

    await test.step('one is late, and its seller is reminded', async () => {
      await database.update({
        [`${ordersPath}/${orderId}/frozen/placedAt`]: Date.now() - 20 * DAY,
      });
      await openFromSidebar(page, 'Open lines');
      await expect(row(chennaiPo)).toContainText(/\d+ days late/);
      await expect(row(punePo)).toHaveText([/Not confirmed/, /Not confirmed/]);
      await expectWellMade(page, 'open-lines');

      await openFromSidebar(page, 'Today');
      await expect(pile('Deliveries late').getByRole('listitem')).toContainText([chennaiPo]);
      // The two crucibles that the approver took off are open again.
      await expect(pile('Indents to order').getByRole('listitem')).toHaveCount(1);
      await expectAccessible(page);
      await expectToFit(page, 'today');
      await pile('Deliveries late').getByRole('link', { name: chennaiPo }).click();
      await expect(main).toContainText(/Delivery is \d+ days late/);
      await expectWellMade(page, 'order-late');
      await button(page, 'Remind seller').click();
      await expect(main.getByText('Reminded', { exact: true })).toBeVisible();
      await expect(button(page, 'Remind seller')).toBeHidden();
    });

    await test.step('the goods come, and are received under a number of that plant', async () => {
      const status = async () => (await desk.call('orders.get', { id: orderId }))!.status;
      for (const next of ['Pending', 'ReadyToShip', 'Shipped', 'Delivered']) {
        const [step] = await desk.call('sandbox.sellerSteps', { orderId });
        await desk.call('sandbox.playSeller', { orderId, subject: step!.subject });
        await expect.poll(status).toBe(next);
      }
      await openFromSidebar(page, 'Today');
      await expect(pile('Goods to receive')).toContainText(chennaiPo);
      await expect(pile('Deliveries late')).toBeHidden();
      await pile('Goods to receive').getByRole('link', { name: chennaiPo }).click();
      await button(page, 'Record receipt').click();
      await button(page, 'Save receipt').click();
      await expect(main.getByRole('article', { name: 'Receipt of shipment 1' })).toContainText(
        `GRN/TN/${year}/0001`,
      );
    });

    await test.step('the requester sees that it came, and no amount', async () => {
      await turns.switchTo(inChennai);
      await openFromSidebar(page, 'Indents');
      await expect(row('IND/')).toHaveText([/0002.*Delivered/]);
      await row('IND/').getByRole('link').click();
      await expect(row('Quartz crucible')).toContainText(`5 on ${chennaiPo}, 5 delivered`);
      await expect(main).not.toContainText('₹');
      await expectWellMade(page, 'indent');
      await moveTo(page, `/order/${orderId}`);
      await expect(main.getByRole('link', { name: 'Go to Today' })).toBeVisible();
    });
  },
);
