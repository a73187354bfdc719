import { onTestFinished } from 'vitest';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/fixtures.ts';
import { PATIENCE } from './support/locator.ts';
import { button, heading } from './support/parts.ts';

test('what is not so on a screen fails its test', async ({ desk, page }) => {
  await desk.goto('/no/such/page');
  await expect(heading(page)).toHaveText('Page not found');
  const { timeout } = PATIENCE;
  PATIENCE.timeout = 1;
  onTestFinished(() => void (PATIENCE.timeout = timeout));

  const missing = button(page, 'No such button');
  for (const claim of [
    () => expect(heading(page)).toHaveText('Page'),
    () => expect(heading(page)).not.toContainText('Page'),
    () => expect(heading(page)).toBeHidden(),
    () => expect(heading(page)).toHaveCount(2),
    () => expect(missing).toBeVisible(),
    () => expect(missing).not.toBeChecked(),
    () => expect(page).toHaveURL('/'),
    () => missing.click(),
    () => page.getByRole('link').click(),
  ])
    await expect(async () => await claim()).rejects.toThrow('The window shows: ');

  (await page.getByRole('main').element()).append(page.window.document.createElement('button'));
  await expect(expectAccessible(page)).rejects.toThrow('button-name');
  page.window.console.error('provoked');
  expect(page.faults.splice(0)).toEqual(['provoked']);
});
