import { quoteForSeller } from '../../src/domain/quotes/seller-copy.ts';
import { sampleSellerId, SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { counterOf } from '../../src/marketplace/history.ts';
import { sellerPath } from '../../src/marketplace/paths.ts';
import { quoteCopyPath, quotePath, storedQuote } from '../../src/marketplace/quote-record.ts';
import { SAMPLE_SELLERS } from '../../src/sandbox/samples/sellers.ts';
import { askedOf, counterAt, invitation } from '../quotes/asked.ts';
import { newCompany } from '../support/rules.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectProblem, field } from './support/parts.ts';

test('a seller takes a counter, regrets a line and sends its answer', async ({
  desk,
  page,
  sandbox,
}) => {
  const company = await newCompany(sandbox);
  const invited = {
    ...invitation(sampleSellerId(0), SAMPLE_SELLERS[0]!.gstin),
    rounds: [counterAt(11_00)],
  };
  const request = askedOf([invited], company.id, company.admin.uid);
  const counter = counterOf(sellerPath(invited.accountId));
  const version = Number(await sandbox.read(counter)) + 1;
  await sandbox.update({
    [counter]: version,
    [quotePath(company.id, request.id)]: storedQuote(request),
    [quoteCopyPath(invited.accountId, request.id)]: {
      ...storedQuote(quoteForSeller(request, invited)),
      version,
    },
  });
  await desk.logInAsSample(SANDBOX_ACCOUNTS.seller.uid);
  await desk.goto('/selling/quotes');
  const main = page.getByRole('main');
  await main.getByRole('link', { name: 'RFQ/1' }).click();
  await expect(main).toContainText('3 pieces · to Depot');
  await expect(main).toContainText('Buyer asks ₹11.00');

  await button(page, 'Take the buyer’s prices').click();
  await field(page, 'GST rate, line 1').selectOption('18');
  await field(page, 'Lead days, line 1').fill('4');
  await button(page, 'Accept the counter').click();
  await expectProblem(page, 'Price before GST, line 2', 'Enter a price, or regret the line.');
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Regret line 2' }).check();
  await button(page, 'Accept the counter').click();
  await expect(main).toContainText('Round 2: Sample Seller accepted the counter');
  await expect(main).toContainText('Total ₹1,298.00');

  await button(page, 'Revise your answer').click();
  await field(page, 'Price before GST, line 1').fill('1');
  await button(page, 'Discard changes').click();
  await button(page, 'Revise your answer').click();
  await expect(field(page, 'Price before GST, line 1')).toHaveValue('11.00');
});
