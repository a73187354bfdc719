import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { deleteApp, initializeApp } from 'firebase/app';
import {
  connectAuthEmulator,
  GoogleAuthProvider,
  initializeAuth,
  signInWithCredential,
} from 'firebase/auth';
import { packageRoot } from '../../src/main/platform/entries.ts';
import { connectMarketplace } from '../../src/main/platform/firebase/connection.ts';
import {
  directoryProof,
  googleIdToken,
  sendOtp,
} from '../../src/main/platform/sign-in/browser-sign-in.ts';
import { expect, expectAccessible, newBuyer, screenshot, test } from './support/fixtures.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Builds the page as a deployment does, and serves it with the headers of firebase.json. */
async function hostSignInPage(folder: string) {
  execFileSync(process.execPath, [join(packageRoot, 'firebase/build-sign-in.ts'), folder]);
  const config = JSON.parse(await readFile(join(packageRoot, 'firebase/firebase.json'), 'utf8'));
  const server = createServer(async (request, response) => {
    const file = join(folder, request.url!.replace(/\/$/, '/index.html'));
    for (const { key, value } of config.hosting.headers[0].headers) response.setHeader(key, value);
    response.setHeader('content-type', TYPES[extname(file) as keyof typeof TYPES] ?? 'text/plain');
    response.end(await readFile(file).catch(() => ''));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/sign-in/` };
}

test(
  'the OTP and Google go through the system browser and back',
  { tag: '@long' },
  async ({ browser, sandbox, scratch }) => {
    const site = await hostSignInPage(join(scratch, 'hosting'));
    const address = { ...sandbox.address, signInPage: site.url };
    const context = await browser.newContext();
    await context.route(
      (url) => url.hostname !== '127.0.0.1',
      (route) =>
        route.request().url().startsWith('https://apis.google.com/js/api.js')
          ? route.fulfill({ path: join(import.meta.dirname, 'sign-in/gapi-stand-in.js') })
          : route.abort(),
    );
    let tab!: Page;
    const host = { openExternal: async (url: string) => void (await tab.goto(url)) };
    const newTab = async () => (tab = await context.newPage());
    const { person } = newBuyer();

    await test.step('phone', async () => {
      await newTab();
      const phone = `+91${person.phone}`;
      const { verificationId } = await sendOtp(address, host, phone);
      await expect(tab.getByRole('status')).toContainText('You can close this tab');
      expect(tab.url()).not.toContain(verificationId);
      await expect(fetch(tab.url()), 'the address works once').rejects.toThrow();

      const codes = `${address.emulators!.auth}/emulator/v1/projects/${address.projectId}/verificationCodes`;
      const { verificationCodes } = await (await fetch(codes)).json();
      const sent = verificationCodes.find(
        (entry: { phoneNumber: string }) => entry.phoneNumber === phone,
      );
      const marketplace = connectMarketplace(address);
      expect(await marketplace.auth.signInWithOtp(verificationId, sent.code)).toMatchObject({
        phone,
      });
      await marketplace.close();
    });

    await test.step("Firebase's refusal comes back in plain words", async () => {
      await newTab();
      await expect(sendOtp(address, host, 'no number')).rejects.toThrow('valid 10-digit mobile');
    });

    await test.step('Google', async () => {
      await newTab();
      const token = googleIdToken(address, host);
      const start = tab.getByRole('button', { name: 'Continue with Google' });
      await start.waitFor();
      await expectAccessible(tab);
      await screenshot(tab, 'hosted-sign-in');
      const [google] = await Promise.all([tab.waitForEvent('popup'), start.click()]);
      await google.waitForLoadState();
      await google.getByText('Add new account').click();
      await google.locator('#email-input').fill(person.email);
      await google.locator('#sign-in').click();

      const app = initializeApp(address, 'google-check');
      const auth = initializeAuth(app);
      connectAuthEmulator(auth, address.emulators!.auth, { disableWarnings: true });
      const { user } = await signInWithCredential(auth, GoogleAuthProvider.credential(await token));
      expect(user).toMatchObject({ email: person.email, emailVerified: true });
      await deleteApp(app);
    });

    await test.step('a company’s directory', async () => {
      await newTab();
      const { email } = newBuyer().person;
      const proof = directoryProof(address, host, 'oidc.sample', email);
      const start = tab.getByRole('button', { name: 'Continue with your company' });
      const [directory] = await Promise.all([tab.waitForEvent('popup'), start.click()]);
      await directory.waitForLoadState();
      await directory.getByText('Add new account').click();
      await directory.locator('#email-input').fill(email);
      await directory.locator('#sign-in').click();

      const marketplace = connectMarketplace(address);
      expect(await marketplace.auth.signInWithDirectory(await proof)).toMatchObject({ email });
      await marketplace.close();
    });

    await test.step('cancelled in the browser', async () => {
      await newTab();
      const refused = expect(googleIdToken(address, host)).rejects.toThrow('cancelled');
      await tab.getByRole('button', { name: 'Cancel' }).click();
      await refused;
    });

    await context.close();
    site.server.close();
  },
);
