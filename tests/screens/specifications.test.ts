import { expect, test } from './support/fixtures.ts';
import type { Page } from './support/page.ts';
import { button, cardNames } from './support/parts.ts';

const filter = (page: Page, name: string) =>
  page.getByRole('complementary', { name: 'Filters' }).getByRole('group', { name, exact: true });
const choice = (page: Page, group: string, name: RegExp) =>
  filter(page, group).getByRole('checkbox', { name });

const VALVES = '/product-grids/Industrial/Valves';
const valves = [
  ['15 mm', 'Brass'],
  ['20 mm', 'Brass'],
  ['1 inch', 'PVC'],
  ['50 mm', 'Steel'],
].map(([bore, material], at) => ({
  L1: 'Industrial',
  L2: 'Valves',
  L3: 'Ball',
  productName: `Valve ${'ABCD'[at]}`,
  specifications: { Bore: bore, Material: material, Handle: 'Lever' },
}));

test('a category filters by its specifications, with counts and a range, and shows them as columns', async ({
  desk,
  page,
  list,
}) => {
  await list(valves);
  await desk.goto(`${VALVES}?sort=name`);
  await choice(page, 'Material', /^Brass 2$/).click();
  await expect(choice(page, 'Bore', /^1 inch 0$/)).toBeVisible();
  await choice(page, 'Material', /^PVC 1$/).click();
  await expect(cardNames(page)).toHaveText(['Valve A', 'Valve B', 'Valve C']);

  await page.getByLabel('Bore from, in mm').type('18');
  await page.getByLabel('Bore to, in mm').type('3');
  await button(page, 'Set the range of Bore').click();
  await expect(page.getByText('Put the smaller number first.')).toBeVisible();
  await page.getByLabel('Bore to, in mm').fill('30');
  await button(page, 'Set the range of Bore').click();
  await expect(cardNames(page)).toHaveText(['Valve B', 'Valve C']);
  await expect(page).toHaveURL(/spec.Material=Brass&spec.Material=PVC&range.Bore=18%7E30%7Emm/);

  await button(page, 'Show as a table').click();
  await expect(page.getByRole('columnheader', { name: 'Bore' })).toBeVisible();
  await expect(page.getByRole('cell', { name: '1 inch', exact: true })).toBeVisible();
  await button(page, 'Clear All').click();
  await expect(page.getByRole('cell', { name: '50 mm', exact: true })).toBeVisible();
  await expect(page).not.toHaveURL(/spec|range/);
});

test('ticked products stand side by side, with their differences marked', async ({
  desk,
  page,
  list,
}) => {
  await list(valves);
  await desk.goto(VALVES);
  for (const name of ['A', 'B', 'C'])
    await page.getByRole('checkbox', { name: `Compare Valve ${name}` }).click();
  await page.getByRole('link', { name: 'Compare 3 products' }).click();
  const cells = (name: RegExp) => page.getByRole('row', { name }).getByRole('cell');
  await expect(cells(/^Material/)).toHaveText(['Brass', 'Brass', 'PVC (differs)']);
  await expect(cells(/^Handle/)).toHaveText(['Lever', 'Lever', 'Lever']);

  await page.getByRole('switch', { name: 'Only differences' }).click();
  await button(page, 'Take out Valve C').click();
  await expect(cells(/^Bore/)).toHaveText(['15 mm', '20 mm (differs)']);
  await expect(cells(/^(Material|Handle)/)).toHaveCount(0);
});
