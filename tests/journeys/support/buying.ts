import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './looks.ts';
import { button, expectToFit } from './storefront.ts';

export { SITE } from '../../support/desk-driver.ts';

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

/** Checks the screen with axe, and in windows of every size. */
export async function expectWellMade(page: Page, name: string) {
  await expectToFit(page, name);
  await expectAccessible(
    page,
    (await page.getByRole('dialog').count()) > 0 ? '[role=dialog]' : 'main',
  );
}

export async function chooseFromAccountMenu(page: Page, name: string) {
  await page
    .getByRole('banner')
    .getByRole('button', { name: /^Account/ })
    .click();
  await page.getByRole('menuitem', { name }).click();
}

/** Types the OTP that the sandbox shows. */
export async function submitOtp(page: Page) {
  const shown = await page.getByText(/Your OTP is/).innerText();
  await page.getByLabel('Enter OTP').fill(/\d{6}/.exec(shown)![0]);
  await button(page, 'Submit OTP').click();
}

/** From any page, for a company that has a site. */
export async function goToPayment(page: Page) {
  await page.getByRole('banner').getByRole('link', { name: /^Cart/ }).click();
  await button(page, 'Proceed to Address').click();
  await button(page, 'Save & Proceed').click();
  await expect(page.getByRole('heading', { name: 'Payment method' })).toBeVisible();
}
