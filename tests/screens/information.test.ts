import { assert, onTestFinished } from 'vitest';
import { BECOME_A_SELLER_ROUTE } from '../../src/domain/routes.ts';
import { INFORMATION } from '../../src/renderer/information/paths.ts';
import { eventually } from '../support/desk.ts';
import { expect, test } from './support/fixtures.ts';

test('the footer leads to every information page and to popular categories', async ({
  desk,
  page,
}) => {
  const footer = page.getByRole('contentinfo');
  const title = page.getByRole('heading', { level: 1 });
  const main = page.getByRole('main');

  await desk.goto(`/shiping-policy/${'u'.repeat(28)}`);
  await expect(title).toHaveText('Shipping Policy');
  await expect(main).toContainText('take 10–21 business days');
  await expect(main.getByRole('link', { name: 'support@example.com' })).toBeVisible();

  for (const { title: label } of Object.values(INFORMATION).filter(
    (each) => each !== INFORMATION.faq,
  )) {
    await footer.getByRole('link', { name: label, exact: true }).click();
    await expect(title).toHaveText(label);
  }

  await footer.getByRole('link', { name: INFORMATION.returns.title, exact: true }).click();
  await expect(main).toContainText('once, within 7 days of it');

  await footer.getByRole('link', { name: 'General questions' }).click();
  await expect(main.getByRole('heading', { name: 'General' })).toBeVisible();
  await main.getByText('How do points work?').click();
  await expect(main.getByText('You earn one for every ₹100')).toBeVisible();

  const helmets = footer.getByRole('link', { name: 'Safety Helmets' });
  await expect(helmets).toBeHidden();
  await footer.getByRole('button', { name: /Read More.*Safety/ }).click();
  await helmets.click();
  await expect(page).toHaveURL(
    /product-grids\/Industrial\/Safety\/Head%20Protection\/Safety%20Helmets$/,
  );
  await footer.getByRole('button', { name: /Read Less.*Safety/ }).click();
  await expect(helmets).toBeHidden();
  await footer.getByRole('link', { name: 'Drinkware' }).click();
  await expect(page).toHaveURL(/corporate-gifts\?category=Drinkware$/);
});

test('Become a Seller opens the marketplace’s own seller site', async ({ desk, page, sandbox }) => {
  const [setting, site] = ['Admin/Settings/sellerSite', 'https://sellers.example.com/'];
  await sandbox.set(setting, site);
  onTestFinished(() => sandbox.set(setting, null));
  await desk.goto(BECOME_A_SELLER_ROUTE);
  await page.getByRole('button', { name: 'Open the seller site' }).click();
  await eventually(async () => assert.deepEqual(desk.opened, [site]));
  await page.getByRole('button', { name: 'Become a Seller' }).first().click();
  await eventually(async () => assert.deepEqual(desk.opened, [site, site]));
});

test("a visitor's enquiry is checked, outlasts an outage, and gets a tracking ID", async ({
  desk,
  page,
  sandbox,
}) => {
  await desk.goto('/contact-us');
  const main = page.getByRole('main');
  const submit = main.getByRole('button', { name: 'Submit' });
  await submit.click();
  await expect(main.getByText(/^“.+” is required\.$/)).toHaveCount(5);
  await expect(main.getByLabel('Name')).toBeFocused();

  const typed = {
    Name: 'Sample Visitor',
    Email: 'visitor@example.com',
    Mobile: '12345',
    City: 'पुणे',
    Message: '<b>500</b> helmets?',
  };
  for (const [label, text] of Object.entries(typed))
    await main.getByLabel(label, { exact: true }).fill(text);
  await expect(main.getByText('Enter valid mobile number.')).toBeVisible();
  await main.getByLabel('Mobile').fill('98000 00000');

  await sandbox.stop();
  await submit.click();
  await expect(main.getByText('The marketplace cannot be reached.')).toBeVisible();
  await expect(main.getByLabel('Message')).toHaveValue(typed.Message);

  await sandbox.start();
  await submit.click();
  await expect(main.getByRole('status')).toContainText(/tracking ID is ENQ-\w{10}\./);
});
