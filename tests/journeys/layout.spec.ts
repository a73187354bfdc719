// What only a browser can show: carousels, hovering, scrolling and the window's width.
import type { Page } from '@playwright/test';
import { findCategory } from '../../src/renderer/catalogue/departments.ts';
import { field } from './support/buying.ts';
import { expect, expectAccessible, screenshot } from './support/fixtures.ts';
import { test } from './support/listed-products.ts';
import { button, cardNames, cards, categoryStrip, heading, moveTo } from './support/storefront.ts';

const summary = (page: Page) => page.getByRole('table', { name: 'Price Summary' });
const cartRows = (page: Page) => page.getByRole('list', { name: 'Cart' }).getByRole('listitem');

test('carousels, menus and long pages', { tag: '@long' }, async ({ list, openDesk }) => {
  const sizes = Array.from({ length: 20 }, (_, index) => String(index + 1));
  const products = await list(Array.from({ length: 100 }, () => ({ size: sizes.join(',') })));
  const desk = await openDesk();
  const { page } = desk;
  await desk.catalogueSynced();
  const { strip, tab } = categoryStrip(page);
  const item = (name: string) => strip.getByRole('menuitem', { name, exact: true });

  await test.step('four shelves move one product at a time, and go round', async () => {
    await expect(page).toHaveTitle('Wholesale');
    for (const name of ["Today's Deal", 'New Arrivals', 'Latest Products', 'Trending Now']) {
      await expect(cards(page.getByRole('region', { name }))).toHaveCount(4);
    }
    const shelf = page.getByRole('region', { name: "Today's Deal" });
    const names = (await desk.call('catalogue.shelves')).todaysDeal.map(({ name }) => name);
    await button(shelf, "Next in Today's Deal").click();
    await expect(cardNames(shelf)).toHaveText(names.slice(1, 5));
    await button(shelf, "Previous in Today's Deal").dblclick();
    await expect(cardNames(shelf)).toHaveText([...names.slice(0, 3), names.at(-1)!]);
    await page.setViewportSize({ width: 767, height: 768 });
    await expect(cards(shelf)).toHaveCount(1);
    await page.evaluate(() => scrollTo(0, 0));
    await page.setViewportSize({ width: 1366, height: 768 });
  });

  await test.step('a banner leads to corporate gifts', async () => {
    await button(page, 'Previous in Banners').click();
    await expect(button(page, 'Show 4 of 4')).toHaveAttribute('aria-current', 'true');
    await page.getByRole('group', { name: 'Banners' }).locator('a:not([inert] *)').click();
    await expect(page).toHaveURL('/corporate-gifts');
  });

  await test.step('its categories go round, and sub-categories stop at the ends', async () => {
    const inView = (name: string) => page.getByRole('group', { name }).locator('a:not([inert] *)');
    await expect(inView('Gift categories')).toHaveCount(4);
    await button(page, 'Previous in Gift categories').click();
    await expect(inView('Gift categories').last()).toContainText('Home & Living');
    await expect(inView('Drinkware categories')).toHaveCount(3);
    await expect(button(page, 'Previous in Drinkware categories')).toBeDisabled();
    const next = button(page, 'Next in Drinkware categories');
    const tree = await desk.call('catalogue.categories');
    const count = findCategory(tree, ['Corporate-Gift', 'Drinkware'])!.children.length;
    for (let moves = count - 3; moves > 0; moves--) await next.click();
    await expect(next).toBeDisabled();
  });

  await test.step('menus cascade on hover, to the left beyond 70% of the window', async () => {
    await expect(strip.getByRole('listitem')).toHaveText([
      'Appliances and Utilities',
      'Corporate-Gift',
      'Electricals',
      'Gardening & Landscaping',
      'Office Furniture & Decor',
      'Office Stationery',
      'Power Tools',
      'Pumps & Motors',
      'Safety',
      'Uniform',
      'More',
    ]);
    const leftOf = async (name: string) =>
      (await strip.getByRole('menu', { name }).boundingBox())!.x;
    await tab('Corporate-Gift').hover();
    await item('Drinkware').hover();
    expect(await leftOf('Drinkware')).toBeGreaterThan(await leftOf('Corporate-Gift'));
    await tab('Safety').hover();
    await item('Head Protection').hover();
    expect(await leftOf('Head Protection')).toBeLessThan(await leftOf('Safety'));
    await expectAccessible(page, 'nav');
    await screenshot(page, 'menu');
    await item('Safety Helmets').click();
    await expect(page).toHaveURL(
      '/product-grids/Industrial/Safety/Head%20Protection/Safety%20Helmets',
    );
    await expect(page.getByRole('main')).toBeFocused();
  });

  await test.step('and by keyboard, with other categories under More', async () => {
    await tab('Uniform').focus();
    await page.keyboard.press('ArrowDown');
    await expect(strip.getByRole('menuitem').first()).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(tab('Uniform')).toBeFocused();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(item('Laboratory')).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Enter');
    await expect(heading(page)).toHaveText('Glassware');
  });

  await test.step('going back restores the view and its scrolling, and a narrow window has a carousel', async () => {
    await page.getByLabel('Sort by').selectOption('Price: low to high');
    await expect(page).toHaveURL(/sort=/);
    await expect(cards(page)).toHaveCount(12);
    const names = await cardNames(page).allTextContents();
    const last = page.getByRole('link', { name: names.at(-1), exact: true });
    await last.hover();
    const scrolled = await page.evaluate(() => scrollY);
    expect(scrolled).toBeGreaterThan(0);
    await last.click();
    await expect(heading(page)).toHaveText(names.at(-1)!);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.goBack();
    await expect(cardNames(page).first()).toHaveText(names[0]!);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);

    await page.setViewportSize({ width: 767, height: 768 });
    await expect(cardNames(page)).toHaveText([names[0]!]);
    await button(page, 'Next in Products').click();
    await expect(cardNames(page)).toHaveText([names[1]!]);
    await button(page, 'Filters').click();
    await expect(page.getByRole('group', { name: 'Price', exact: true })).toBeVisible();
    await page.setViewportSize({ width: 1366, height: 768 });
  });

  await test.step('the brand box stays still while the categories change', async () => {
    await moveTo(page, '/product-grids');
    const box = page.getByLabel('Brand name');
    const categories = page.getByRole('group', { name: 'Category' });
    await expect(categories).toBeVisible();
    const place = await box.boundingBox();
    await box.fill('no such brand');
    await expect(categories).toBeHidden();
    expect((await box.boundingBox())!.y).toBe(place!.y);
  });

  await test.step('a cart of 2,000 lines draws only what is in view, and loses none', async () => {
    await desk.registerBuyer();
    await desk.addToCart(products, 1, '1');
    const more = products.flatMap(({ productKey }) =>
      sizes.slice(1).map((size) => ({ productKey, size, quantity: 1 })),
    );
    await desk.call('cart.add', { items: more });

    await moveTo(page, '/multi-step-checkout');
    await expect(summary(page).getByRole('row', { name: 'Total' })).toContainText('₹2,00,000.00');
    await expect(cartRows(page).first()).toHaveAttribute('aria-setsize', '2000');
    const typedIn = cartRows(page).first().getByRole('spinbutton');
    await typedIn.focus();
    await expect(async () => {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await expect(cartRows(page).last()).toHaveAttribute('aria-posinset', '2000', {
        timeout: 500,
      });
    }).toPass();
    await expect(typedIn).toBeFocused();
    expect(await cartRows(page).count()).toBeLessThan(50);

    await field(page, 'Find in cart').fill('lab-100');
    await expect(cartRows(page).first()).toHaveAttribute('aria-setsize', '20');
    await button(page, 'Increase quantity of Beaker 100, size 2').click();
    await expect(summary(page).getByRole('row', { name: 'Total' })).toContainText('₹2,00,100.00');
    await button(page, 'Empty cart').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Empty cart' }).click();
    await expect(page.getByText('Your cart is empty')).toBeVisible();
  });
});
