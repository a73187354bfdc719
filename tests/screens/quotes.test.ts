import { DAY, formatDate } from '../../src/domain/dates.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, SITE, test } from './support/fixtures.ts';
import { button, expectProblem, field, heading } from './support/parts.ts';

test('a cart becomes a request that outlives a restart, is countered and is awarded', async ({
  desk,
  page,
  list,
}) => {
  const [flask] = await list([{ productName: 'Conical flask' }]);
  await desk.registerBuyer();
  await desk.call('company.saveSite', SITE);
  await desk.addToCart([flask!], 40);
  await desk.allSent();
  const main = page.getByRole('main');

  await desk.goto('/multi-step-checkout');
  await button(page, 'Ask for quotes').click();
  await button(page, 'Add in words').click();
  await field(page, 'Item, line 2').fill('Brass name plate');
  await field(page, 'Quantity, line 2').fill('a few');
  await field(page, 'Answer by').fill(formatDate(Date.now() + 3 * DAY));
  await field(page, 'Required by').fill(formatDate(Date.now() + 30 * DAY));
  await page.getByRole('group', { name: 'Sellers' }).getByRole('checkbox').first().click();
  await button(page, 'Ask 1 seller').click();
  await expectProblem(page, 'Quantity, line 2', 'Enter a quantity.');

  await desk.restart();
  await desk.goto('/quotes/new');
  await field(page, 'Quantity, line 2').fill('1,200');
  await button(page, 'Ask 1 seller').click();
  await expect(main).toContainText('Sellers act next.');
  await expect(main).toContainText(/Conical flask\s*40 .*Brass name plate\s*1,200 pieces/);

  await page.getByRole('group', { name: 'Let a sample seller answer' }).getByRole('button').click();
  await button(page, 'Counter').click();
  await field(page, 'Your price, line 1').fill('61.50');
  await button(page, 'Send counter').click();
  await button(page, 'Show 2 rounds').click();
  await expect(page.getByRole('table', { name: /Round 2/ })).toContainText('₹61.50');
  await desk.allSent();
  await expectAccessible(page);

  await page.getByRole('button', { name: /^Award ₹/ }).click();
  await button(page.getByRole('dialog'), 'Award').click();
  await page.getByRole('link', { name: /^Order PO/ }).click();
  await expect(heading(page)).toContainText('PO/');
});
