import { expectAccessible } from './support/accessible.ts';
import { expect, newBuyer, test, type ScreenDesk } from './support/fixtures.ts';
import type { Page } from './support/page.ts';
import {
  button,
  chooseFromAccountMenu,
  expectProblem,
  field,
  heading,
  submitOtp,
  toasts,
} from './support/parts.ts';

const REQUIRED = 'Please enter all required data fields.';

async function continueWithGoogle(page: Page, name: string, email: string) {
  await button(page, name).click();
  await field(page, 'Google account').fill(email);
  await button(page, 'Continue').click();
}

async function registerWithPassword(desk: ScreenDesk, password: string) {
  const { person, business } = newBuyer();
  const otp = (await desk.call('account.sendOtp', person)).sandboxCode!;
  await desk.call('account.register', {
    person,
    business,
    proof: { method: 'otp', otp, password },
  });
  await desk.allSent();
  await desk.call('account.logout');
  return person;
}

test('an unknown number is led to register, sees each fault beside its field, and returns to the page asked for', async ({
  desk,
  page,
}) => {
  const { person, business } = newBuyer();

  await desk.goto('/wishlist');
  await field(page, 'Mobile').fill('12345');
  await button(page, 'Login').click();
  await expectProblem(page, 'Mobile', 'Please enter a valid 10-digit mobile number.');
  await field(page, 'Mobile').fill(person.phone);
  await button(page, 'Login').click();

  await expect(
    page.getByText('We sent an OTP verification code to your registered mobile number.'),
  ).toBeVisible();
  for (const [otp, message] of [
    ['123', 'Please enter a valid 6-digit OTP.'],
    ['000000', 'Invalid OTP. Please try again.'],
  ] as const) {
    await field(page, 'Enter OTP').fill(otp);
    await button(page, 'Submit OTP').click();
    await expectProblem(page, 'Enter OTP', message);
  }
  await expectAccessible(page);
  page.skipTime(31_000);
  await button(page, 'Resend OTP').click();
  await expect(toasts(page)).toContainText('OTP generated and sent to Mobile no.');
  await submitOtp(page);
  await expect(toasts(page)).toContainText('User not found. Please register.');
  await expect(field(page, 'Mobile No')).toHaveValue(person.phone);

  await field(page, 'Mobile No').fill('5876543210');
  await expectProblem(page, 'Mobile No', 'Enter valid mobile number.');
  await field(page, 'GSTIN').fill('27AAPFU0939F1ZO');
  await field(page, 'Password').fill('short');
  await button(page, 'Submit Details').click();
  for (const label of ['Name', 'Email', 'Company name']) await expectProblem(page, label, REQUIRED);
  await expectProblem(page, 'GSTIN', /check character does not match/);
  await expectProblem(page, 'Password', 'Use at least 8 characters.');

  const typed = {
    Name: person.name,
    Email: person.email,
    'Mobile No': person.phone,
    Password: 'first secret',
    'Company name': business.companyName,
    GSTIN: business.gstin,
  };
  for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
  await button(page, 'Submit Details').click();
  await submitOtp(page);
  await expect(toasts(page)).toContainText('Registered Successfully.');
  await expect(heading(page)).toHaveText('My Wishlist');
});

test('a forgotten password is reset', async ({ desk, page }) => {
  const person = await registerWithPassword(desk, 'first secret');
  await desk.goto('/login');
  await button(page, 'Sign in with a password').click();
  await field(page, 'Email').fill(person.email);
  await field(page, 'Password').fill('second secret');
  await button(page, 'Login').click();
  await expectProblem(page, 'Password', 'The email or password is wrong.');
  await button(page, 'Forgot your password?').click();
  await button(page, 'Send the link').click();
  await field(page, 'New password').fill('second secret');
  await expectAccessible(page);
  await button(page, 'Change password').click();
  await button(page, 'Login').click();
  await expect(toasts(page)).toContainText('Login Successfully.');
});

test('Google with a phone: the addresses must match, and a duplicate clears both fields', async ({
  desk,
  page,
}) => {
  const person = await registerWithPassword(desk, 'first secret');
  const colleague = newBuyer().person;
  await desk.goto('/login');
  await page.getByRole('link', { name: 'Sign up' }).click();
  await field(page, 'Name').fill(colleague.name);
  await field(page, 'Email').fill(colleague.email);
  await field(page, 'Mobile No').fill(person.phone);
  await page.getByLabel('I was invited to a company').check();
  await continueWithGoogle(page, 'Sign up with Google', `other.${colleague.email}`);
  await expectProblem(page, 'Email', 'Please select the correct email id.');
  await continueWithGoogle(page, 'Sign up with Google', colleague.email);
  await expect(page.getByText('Mail authentication successfully.')).toBeVisible();
  await button(page, 'Submit Details').click();
  await submitOtp(page);
  await expect(
    page.getByText('User already exists with this Email ID or Mobile No.'),
  ).toBeVisible();
  for (const label of ['Email', 'Mobile No']) await expect(field(page, label)).toHaveValue('');

  await continueWithGoogle(page, 'Sign up with Google', colleague.email);
  await expect(field(page, 'Email')).toHaveValue(colleague.email);
  await field(page, 'Mobile No').fill(colleague.phone);
  await button(page, 'Submit Details').click();
  await submitOtp(page);
  await expect(button(page, `Account of ${colleague.name}`)).toBeVisible();
  await desk.allSent();
  await chooseFromAccountMenu(page, 'Logout');
  await expect(button(page, 'Account')).toBeVisible();
  await desk.goto('/login');
  await continueWithGoogle(page, 'Sign in with Google', colleague.email);
  await expect(button(page, `Account of ${colleague.name}`)).toBeVisible();
  expect(await desk.call('company.get')).toBeNull();
});

test('one click signs in the demo buyer', async ({ desk, page }) => {
  await desk.goto('/login');
  await page.getByRole('button', { name: /demo buyer/i }).click();
  await chooseFromAccountMenu(page, 'Profile');
  await expect(page.getByRole('link', { name: /^My Offers.*1,250$/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /^My Orders.*3$/ })).toBeVisible();
});

test('Google on an unverified address asks for the OTP and the password', async ({
  desk,
  page,
}) => {
  const password = 'first secret';
  const person = await registerWithPassword(desk, password);
  await desk.goto('/login');
  await continueWithGoogle(page, 'Sign in with Google', person.email);
  await expect(page.getByText('Log in with its OTP now')).toBeVisible();
  await desk.goto('/login');
  await field(page, 'Mobile').fill(person.phone);
  await button(page, 'Login').click();
  await field(page, 'Password').fill(password);
  await submitOtp(page);
  await expect(button(page, `Account of ${person.name}`)).toBeVisible();
  await desk.call('account.logout');
  await desk.call('account.login', { method: 'password', email: person.email, password });
});

test('one click signs in each role of the sample team', async ({ desk, page }) => {
  for (const role of ['Admin', 'Approver', 'Buyer', 'Finance']) {
    await desk.goto('/login/%2Fteam');
    await button(page, role).click();
    await expect(page.getByRole('row', { name: /You/ }).getByRole('cell').first()).toHaveText(role);
    await desk.call('account.logout');
  }
});
