import { expectAccessible } from './support/accessible.ts';
import { expect, newBuyer, SITE, test } from './support/fixtures.ts';
import type { Page } from './support/page.ts';
import { button, heading, toasts } from './support/parts.ts';

async function openFromSidebar(page: Page, name: string) {
  const sidebar = page.getByRole('navigation', { name: 'Workspace' });
  await sidebar.getByRole('link', { name: new RegExp(`^${name}`) }).click();
}

test('a colleague is invited, asks for approval, orders, counts the goods and is removed', async ({
  desk: admin,
  openDesk,
  list,
}) => {
  const [product] = await list([
    {
      productName: 'Borosilicate beaker, 500 ml',
      kPrice: 1180,
      mrp: 1400,
      gstRate: 18,
      gstNo: '29AABCR1718E1ZL',
    },
  ]);
  const founder = newBuyer();
  await admin.registerBuyer({ ...founder, person: { ...founder.person, name: 'Sample Admin' } });
  await admin.call('company.saveSite', SITE);
  const buyer = await openDesk();
  const { person } = newBuyer();
  const [boss, page] = [admin.page, buyer.page];

  // A company of one sees only the way to invite.
  await admin.goto('/team');
  await expect(boss.getByRole('link', { name: /^Approvals/ })).toBeHidden();
  await button(boss, 'Invite a colleague').click();
  await boss.getByLabel('Mobile number or email').fill('98 76');
  await boss.getByLabel('Limit for one day').fill('10,000');
  await button(boss, 'Invite').click();
  await expect(boss.getByRole('dialog').getByRole('alert')).toHaveText(
    'Enter a 10-digit mobile number or an email address.',
  );
  await expectAccessible(boss);
  await boss.getByLabel('Mobile number or email').fill(person.phone);
  await button(boss, 'Invite').click();
  await expect(boss.getByRole('row', { name: /Invited/ })).toContainText('₹10,000');

  await buyer.registerBuyer({ person, business: null });
  await buyer.goto('/wishlist');
  await button(page, 'Join').click();
  await expect(boss.getByRole('row', { name: /Sample Buyer/ })).toContainText('₹10,000');

  // The admin sets a budget.
  await openFromSidebar(boss, 'Budgets');
  await button(boss, 'Add a cost centre').click();
  await boss.getByRole('dialog').getByLabel('Cost centre').fill('Laboratory');
  await boss.getByRole('dialog').getByLabel('Budget').fill('50000');
  await boss.getByLabel('For each').selectOption('year');
  await button(boss, 'Save').click();
  await expect(boss.getByRole('row', { name: /Laboratory/ })).toContainText('₹50,000.00 left');

  // Above the limit, Make Payment becomes Send for Approval.
  await buyer.addToCart([product!], 20);
  await buyer.goto('/multi-step-checkout?step=shipping');
  await page.getByRole('radio').first().check();
  await button(page, 'Save & Proceed').click();
  await expect(page.getByText("Choose one of your company's cost centres.")).toBeVisible();
  await page.getByLabel('Cost centre').selectOption('Laboratory');
  await expect(page.getByText('₹26,400.00 left after this checkout')).toBeVisible();
  await expect(button(page, 'Make Payment')).toBeHidden();
  await page.getByLabel('Note for the approver').fill('For the new test bench');
  await page.getByLabel('Your reference').fill('IND-7');
  await expectAccessible(page);
  await button(page, 'Send for Approval').click();
  await expect(heading(page)).toContainText('Awaiting approval');

  // A request that was sent back is edited with its own terms.
  await expect.poll(() => admin.call('approvals.waiting')).toHaveLength(1);
  const { id } = (await admin.call('approvals.waiting'))[0]!;
  await admin.call('approvals.decide', { id, outcome: 'sent-back', comment: 'Check the size' });
  await expect(page.getByRole('main')).toContainText('Check the size');
  await buyer.call('drafts.save', { name: 'checkout', uid: null, text: '{}' });
  await buyer.reload();
  await button(page, 'Edit in the cart').click();
  await button(page, 'Proceed to Address').click();
  await button(page, 'Save & Proceed').click();
  await expect(page.getByLabel('Cost centre')).toHaveValue('Laboratory');
  await expect(page.getByLabel('Your reference')).toHaveValue('IND-7');
  await button(page, 'Send for Approval').click();
  await expect(heading(page)).toContainText('Awaiting approval');

  // The approver decides, and the buyer pays.
  await expect(toasts(boss)).toContainText('Sample Buyer asks for approval of ₹23,600.00');
  await boss.getByRole('link', { name: 'Approvals' }).click();
  await expect(boss.getByRole('table', { name: 'Waiting for you' })).toContainText('₹23,600.00');
  await expectAccessible(boss);
  await boss
    .getByRole('table', { name: 'Waiting for you' })
    .getByRole('link', { name: product!.productName })
    .click();
  await button(boss, 'Reject').click();
  await expect(boss.getByRole('alert')).toHaveText('Tell the buyer why.');
  await expect(boss.getByRole('main')).toContainText(
    /For the new test bench.*Plot 4, MIDC.*₹50,000.00 left/s,
  );
  await expectAccessible(boss);
  await boss.getByLabel('Comment').fill('Agreed');
  await button(boss, 'Approve').click();

  await page.getByRole('radio', { name: /Cash on Delivery/ }).check();
  await expectAccessible(page);
  await button(page, 'Make Payment').click();
  await expect(page.getByText('Order Placed Successfully!', { exact: true })).toBeVisible();

  // The receiver counts the goods, and starts a return.
  const { id: orderId } = (await buyer.call('orders.list', {})).orders[0]!;
  for (let step = 0; step < 4; step++)
    await buyer.call('sandbox.playSeller', { orderId, subject: orderId });
  await buyer.goto(`/order/${orderId}`);
  await button(page, 'Record receipt').click();
  await page.getByLabel(/^Short/).fill('1');
  await page.getByLabel(/^Damaged/).fill('20');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Only 20 were shipped.');
  await page.getByLabel(/^Damaged/).fill('2');
  await expectAccessible(page);
  await button(page, 'Save receipt').click();
  await expect(page.getByRole('table', { name: 'Ordered, shipped and received' })).toContainText(
    /20\s*20\s*17\s*1 short\s*2 damaged/,
  );
  await expect(page.getByRole('main')).toContainText(
    /Sent for approval by Sample Buyer.*Approved by Sample Admin.*Order placed/s,
  );
  await expect(page.getByRole('main')).toContainText('17 received, 1 short, 2 damaged of 20');
  await expect(page.getByText('Shipment 1 counted by Sample Buyer')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Return 2 damaged').click();
  await expect(page.getByRole('dialog').getByLabel('Quantity')).toHaveValue('2');
  await button(page, 'Cancel').click();
  await button(page, 'Claim for 1 short').click();
  await expect(page.getByRole('dialog').getByLabel('Quantity (of 1)')).toHaveValue('1');
  await page.getByLabel('Refund to').fill('works@bank');
  await button(page, 'Submit claim').click();
  await expect(button(page, 'Claim for 1 short')).toBeHidden();

  await openFromSidebar(boss, 'Goods receipts');
  await expect(boss.getByRole('row', { name: /short or damaged/ })).toContainText(
    '₹23,600.00₹23,600.00₹20,060.00₹3,540.00 short or damaged',
  );
  await openFromSidebar(boss, 'Budgets');
  await expect(boss.getByRole('row', { name: /Laboratory/ })).toContainText('₹26,400.00 left');

  // A removed member loses the order from their screen.
  await openFromSidebar(boss, 'Team');
  await button(boss, 'Remove Sample Buyer').click();
  await button(boss, 'Remove').click();
  await expect(heading(page)).toHaveText('Order not found');
});
