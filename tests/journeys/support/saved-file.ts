import { readFile } from 'node:fs/promises';
import { expect, test, type Locator } from '@playwright/test';
import type { DeskApp } from './desk-app.ts';
import type { JourneyOptions } from './fixtures.ts';

async function inBrowser({ page }: DeskApp, control: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Naming a path stands in for the system's Save dialog. */
async function inElectron({ electron }: DeskApp, control: Locator) {
  const path = test.info().outputPath('saved');
  const saving = await electron.evaluateHandle(({ BrowserWindow }, savePath) => {
    const { session } = BrowserWindow.getAllWindows()[0].webContents;
    const state = { name: '', outcome: '' };
    session.once('will-download', (_event, item) => {
      state.name = item.getFilename();
      item.setSavePath(savePath);
      item.once('done', (_done, outcome) => (state.outcome = outcome));
    });
    return state;
  }, path);
  await control.click();
  await expect.poll(() => saving.evaluate(({ outcome }) => outcome)).toBe('completed');
  return { name: await saving.evaluate(({ name }) => name), bytes: await readFile(path) };
}

/** A packaged app's Save dialog is out of reach, so the file is taken as the page hands it over. */
async function inPackagedApp({ page }: DeskApp, control: Locator) {
  const handed = await page.evaluateHandle(() => {
    const state = { name: '', blob: new Blob() };
    URL.createObjectURL = (blob) => ((state.blob = blob as Blob), '');
    HTMLAnchorElement.prototype.click = function () {
      state.name = this.download;
    };
    return state;
  });
  await control.click();
  await expect.poll(() => handed.evaluate(({ name }) => name)).not.toBe('');
  const { name, bytes } = await handed.evaluate(async ({ name, blob }) => ({
    name,
    bytes: [...new Uint8Array(await blob.arrayBuffer())],
  }));
  return { name, bytes: Buffer.from(bytes) };
}

/** Presses `control` and returns the bytes of the file that it saves, in any host. */
export async function savedFile(desk: DeskApp, control: Locator, extension: string) {
  const save = { browser: inBrowser, electron: inElectron, packaged: inPackagedApp };
  const { host } = test.info().project.use as JourneyOptions;
  const { name, bytes } = await save[host](desk, control);
  expect(name).toMatch(new RegExp(`\\.${extension}$`));
  return bytes;
}
