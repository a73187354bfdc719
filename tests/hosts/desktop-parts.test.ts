import { describe, expect, test } from 'vitest';
import { linkTo, routeOf } from '../../src/domain/app-links.ts';
import { whyNoUpdates } from '../../src/main/hosts/electron/install-kind.ts';
import { placeOnScreen } from '../../src/main/hosts/electron/window-place.ts';

describe('links', () => {
  test('lead to a product or an order', () => {
    expect(routeOf('wholesale://product/-Oab_c')).toBe('/product-details/-Oab_c');
    // Windows and mail programs add a slash and tracking parameters.
    expect(routeOf('Wholesale://Order/A1/?utm_source=mail')).toBe('/order/A1');
    expect(routeOf(linkTo('/product-details/Industrial/Safety/Helmets/a%20b'))).toBe(
      '/product-details/a%20b',
    );
    expect(routeOf(linkTo('/quotes/A1')!)).toBe('/quotes/A1');
    expect(linkTo('/quotes/new')).toBeNull();
    expect(linkTo('/order/A1/documents')).toBe('wholesale://order/A1');
    expect(linkTo('/my-orders')).toBeNull();
    expect(routeOf('wholesale://approval/A1')).toBe('/approval/A1');
    expect(routeOf('wholesale://team/')).toBe('/team');
  });

  test.each(['', 'order', 'order/', 'order/..', 'order/a%2Fb', 'order/%', 'order/a/b', 'login/a'])(
    'wholesale://%s leads nowhere',
    (rest) => expect(routeOf(`wholesale://${rest}`)).toBeNull(),
  );
});

describe('the window opens', () => {
  const laptop = { x: 0, y: 0, width: 1280, height: 680 };
  const monitor = { x: -1920, y: 0, width: 1920, height: 1040 };
  const onMonitor = { x: -1700, y: 50, width: 1500, height: 900, maximized: true };

  test('where it was', () => {
    expect(placeOnScreen(onMonitor, [laptop, monitor])).toEqual(onMonitor);
  });

  test('on the screen that is left, and no larger', () => {
    expect(placeOnScreen(onMonitor, [laptop])).toEqual({ ...laptop, maximized: true });
  });

  test('wholly in reach', () => {
    const astray = { x: 1200, y: -40, width: 600, height: 500, maximized: false };
    expect(placeOnScreen(astray, [laptop])).toEqual({ ...astray, x: 680, y: 0 });
  });

  test('in the middle the first time', () => {
    expect(placeOnScreen(null, [monitor])).toMatchObject({ x: -1643, y: 90, width: 1366 });
  });
});

describe('a copy updates itself', () => {
  const obstacle = (platform, files, more = {}) =>
    whyNoUpdates({
      platform,
      packaged: true,
      execPath: 'C:\\Apps\\Wholesale.exe',
      resourcesPath: 'resources',
      env: { LOCALAPPDATA: 'c:\\apps' },
      canWrite: () => true,
      exists: (path) => files.some((file) => path.endsWith(file)),
      ...more,
    });
  const feed = 'app-update.yml';

  test('after NSIS, a disk image or an AppImage', () => {
    expect(obstacle('win32', [feed, 'C:\\Apps\\Uninstall Wholesale.exe'])).toBeNull();
    expect(obstacle('darwin', [feed])).toBeNull();
    expect(obstacle('linux', [feed], { env: { APPIMAGE: '/a' } })).toBeNull();
  });

  test('but not where that would ask for an administrator', () => {
    const nsis = [feed, 'Uninstall Wholesale.exe'];
    for (const folder of ['C:\\Program Files\\Wholesale', 'C:\\Apps for all', 'D:\\Apps']) {
      const execPath = `${folder}\\Wholesale.exe`;
      expect(obstacle('win32', nsis, { execPath })).toContain('administrator');
    }
    const execPath = '/Applications/Wholesale.app/Contents/MacOS/Wholesale';
    const canWrite = (path) => !['/Applications', '/opt'].includes(path);
    expect(obstacle('darwin', [feed], { execPath, canWrite })).toContain('administrator');
    const env = { APPIMAGE: '/opt/Wholesale.AppImage' };
    expect(obstacle('linux', [feed], { env, canWrite })).toContain('administrator');
  });

  test('but never after MSI, pkg or deb, from npm, or without a feed', () => {
    expect(obstacle('win32', [feed])).toContain('IT team');
    expect(obstacle('darwin', [feed, 'in.wholesale.desktop.plist'])).toContain('IT team');
    expect(obstacle('linux', [feed])).toContain('IT team');
    expect(obstacle('darwin', [feed], { packaged: false })).toContain('npm');
    expect(obstacle('darwin', [])).toContain('without an update feed');
  });
});
