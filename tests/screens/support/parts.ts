import { expect } from 'vitest';
import type { Locator, Text } from './locator.ts';
import type { Page } from './page.ts';

export const button = (within: Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const searchBox = (page: Page) => page.locator('[placeholder="Search for products..."]');
export const toasts = (page: Page) => page.locator('[role=region][aria-label^=Notifications]');

/** The cards in view: a carousel makes the others inert. */
export const cards = (within: Locator) => within.locator('article:not([inert] *)');
export const cardNames = (within: Locator) => cards(within).getByRole('heading');

/** The message stands beside the field, and is tied to it. */
export const expectProblem = (page: Page, label: string, message: Text) =>
  expect(field(page, label)).toHaveAccessibleDescription(message);

export const navbar = (page: Page) => page.locator('header:not(main *)');

export async function chooseFromAccountMenu(page: Page, name: string) {
  await navbar(page)
    .getByRole('button', { name: /^Account/ })
    .click();
  await page.getByRole('menuitem', { name }).click();
}

/** Types the OTP that the sandbox shows. */
export async function submitOtp(page: Page) {
  const { textContent } = await page.getByText(/Your OTP is/).element();
  await page.getByLabel('Enter OTP').fill(/\d{6}/.exec(textContent)![0]);
  await button(page, 'Submit OTP').click();
}

/** From any page, for a company that has a site. */
export async function goToPayment(page: Page) {
  await navbar(page).getByRole('link', { name: /^Cart/ }).click();
  await button(page, 'Proceed to Address').click();
  await button(page, 'Save & Proceed').click();
  await expect(page.getByRole('heading', { name: 'Payment method' })).toBeVisible();
}
