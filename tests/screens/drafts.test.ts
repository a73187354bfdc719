import { expect, SITE, test } from './support/fixtures.ts';
import { button, chooseFromAccountMenu, field, goToPayment, navbar } from './support/parts.ts';

test('drafts outlast a reload and a restart, and end with their user', async ({
  desk,
  page,
  list,
}) => {
  const [product] = await list([{ productName: 'Cotton floor mop' }]);
  const cell = (name: string) => page.getByRole('textbox', { name, exact: true });
  const radio = (name: RegExp) => page.getByRole('radio', { name });
  const openQuickOrder = () => navbar(page).getByRole('link', { name: 'Quick Order' }).click();
  const payment = '/multi-step-checkout?step=payment';

  // A visitor's list goes into their sign-in, and through a reload.
  await desk.goto('/quick-order');
  await field(page, 'Paste a list').fill(`Dear Sir,\n${product!.productId}, 4\nNOPE-404, 2`);
  await button(page, 'Read list').click();
  await expect(button(page, '1 line skipped')).toBeVisible();
  await desk.registerBuyer();
  await cell('Quantity, row 2').fill('17');
  await desk.reload();
  await expect(cell('Quantity, row 2')).toHaveValue('17');
  await expect(button(page, '1 line skipped')).toBeVisible();

  // The checkout keeps its terms through a restart.
  await desk.call('company.saveSite', SITE);
  await desk.call('company.saveSite', { ...SITE, id: 'secondary', name: 'Second store' });
  await desk.addToCart([product!]);
  await goToPayment(page);
  await page.getByRole('link', { name: 'Change address' }).click();
  await radio(/Second store/).check();
  await button(page, 'Save & Proceed').click();
  await radio(/Cash on Delivery/).check();
  await page.getByLabel('Your reference').fill('IND-7');
  await page.getByLabel('Cost centre').fill('Stores');
  await desk.restart();
  await desk.goto(payment);
  await expect(radio(/Cash on Delivery/)).toBeChecked();
  await expect(page.getByLabel('Your reference')).toHaveValue('IND-7');
  await expect(page.getByLabel('Cost centre')).toHaveValue('Stores');
  await expect(page.getByRole('main')).toContainText('Second store');

  // A click outside a dialog keeps what was typed.
  await openQuickOrder();
  await expect(cell('Quantity, row 2')).toHaveValue('17');
  await button(page, 'Save as list').click();
  await page.getByLabel('Name of a new list').fill('Monthly');
  await page.user.click(page.window.document.body);
  await expect(page.getByLabel('Name of a new list')).toHaveValue('Monthly');
  await page.user.keyboard('{Escape}');

  // The next user sees nothing of the last.
  await navbar(page).getByRole('link', { name: /^Cart/ }).click();
  await page
    .getByRole('list', { name: 'Cart' })
    .getByRole('link', { name: product!.productName })
    .first()
    .click();
  await field(page, 'Pincode').fill('411026');
  await button(page, 'Check').click();
  await chooseFromAccountMenu(page, 'Logout');
  await expect(page.getByRole('dialog')).toContainText('2 rows of Quick Order');
  await button(page, 'Log out anyway').click();
  await expect(button(page, 'Account')).toBeVisible();
  await desk.registerBuyer();
  await page.goBack();
  await expect(field(page, 'Pincode')).toHaveValue('');
  await openQuickOrder();
  await expect(cell('SKU or description, row 2')).toHaveValue('');
  expect((await desk.call('drafts.get', { name: 'checkout' })) ?? '').not.toContain('IND-7');
});
