import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
// First, as its modules import each other in a circle.
import 'app-builder-lib';
import MsiTarget from 'app-builder-lib/out/targets/MsiTarget.js';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { parse as parsePlist } from 'plist';
import { expect, onTestFinished, test } from 'vitest';
import { installerSettings, releaseObstacles } from '../../build/installers.js';
import { windowlessJob } from '../../src/main/hosts/electron/windowless-job.ts';

const setAll = (...names) => Object.fromEntries(names.map((name) => [name, 'set']));
const publisher = {
  WHOLESALE_PUBLISHER: 'Sample Publisher',
  WHOLESALE_HOMEPAGE: 'https://example.com',
  WHOLESALE_UPDATE_URL: 'https://example.com/updates',
};
const azure = setAll('AZURE_SIGNING_ENDPOINT', 'AZURE_SIGNING_ACCOUNT', 'AZURE_SIGNING_PROFILE');
const release = installerSettings(publisher, { release: true });
const validate = (settings) => validateConfiguration(settings, { isEnabled: false });

test("the settings fit electron-builder's schema, however they are signed", async () => {
  await validate(release);
  await validate(installerSettings({ ...publisher, ...azure }, { release: true }));
  await validate(installerSettings({}, { release: false }));
  await expect(validate({ ...release, msi: { perComputer: true } })).rejects.toThrow('msi');
});

test('installed copies go on recognising their successors', () => {
  expect(release.appId).toBe('in.wholesale.desktop');
  expect(release.msi).toMatchObject({
    upgradeCode: '6F1D3C52-8A47-4E0B-9C65-2B7E94D0A813',
    perMachine: true,
  });
});

test('the files that the settings name are there', () => {
  const { win, mac, linux } = release;
  const named = [win, mac, linux].flatMap(({ icon, extraResources }) => [
    icon,
    extraResources[0].from,
  ]);
  named.push(release.nsis.include, `build/${release.pkg.scripts}/postinstall`);
  expect(named.filter((file) => !existsSync(file))).toEqual([]);
  expect(parsePlist(readFileSync(mac.entitlements, 'utf8'))).toEqual({
    'com.apple.security.cs.allow-jit': true,
  });
});

test("the MSI's PATH entry goes with the script, as electron-builder declares it", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wholesale-msi-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const project = join(folder, 'project.wxs');
  const declare = async () => {
    const target = { options: {}, packager: { appInfo: {}, fileAssociations: [] } };
    const { prototype } = MsiTarget.default ?? MsiTarget;
    const { files } = await prototype.computeFileDeclaration.call(target, folder);
    writeFileSync(project, files);
    release.msiProjectCreated(project);
    return readFileSync(project, 'utf8');
  };
  await expect(declare()).rejects.toThrow('does not list wholesale.cmd');
  writeFileSync(join(folder, 'wholesale.cmd'), '');
  expect(await declare()).toMatch(
    /"wholesale.cmd"[^>]+><Environment [^>]+\]resources\\bin"[^>]+>\s*<\/Component>/,
  );
});

test('the installed program runs a command only when its script asks, never for a link', () => {
  expect(windowlessJob(['--log-level=3', '--cli', '--', 'search', '--', '-x'])).toEqual({
    entry: 'cli',
    flags: ['--log-level=3'],
    args: ['search', '--', '-x'],
  });
  expect(windowlessJob(['--serve-sandbox', '--', 'dir', '9', 'a.node']).args).toEqual(['dir', '9']);
  expect(windowlessJob(['--data-dir=a'])).toBeNull();
  expect(windowlessJob(['--', 'wholesale://today', '--cli', '--', 'order'])).toBeNull();
  expect(windowlessJob(['wholesale://today', '--cli', '--', 'order'])).toBeNull();
});

test('a release is signed, with the addon, or it is not built', () => {
  expect(release.win).toMatchObject({ forceCodeSigning: true, signExts: ['.dll', '.node'] });
  expect(release.mac).toMatchObject({ forceCodeSigning: true, notarize: true });

  const certificate = setAll('WIN_CSC_LINK', 'WIN_CSC_KEY_PASSWORD');
  expect(releaseObstacles('win32', { ...publisher, ...certificate })).toEqual([]);
  expect(releaseObstacles('win32', publisher)).toContain('WIN_CSC_LINK is not set');
  expect(releaseObstacles('win32', { ...publisher, ...azure })).toContain(
    'AZURE_CLIENT_SECRET is not set',
  );
  // GitHub gives a secret that is missing as empty text.
  expect(releaseObstacles('darwin', { ...publisher, APPLE_ID: '' })).toContain(
    'APPLE_ID is not set',
  );
  expect(releaseObstacles('linux', { ...publisher, ELECTRON_OVERRIDE_DIST_PATH: '/a' })).toEqual([
    'ELECTRON_OVERRIDE_DIST_PATH is set',
  ]);
});
