import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openBuyerStore } from '../../src/main/platform/storage/buyer-store.ts';
import { Notes } from '../../src/main/platform/storage/notes.ts';
import { sealedSessionStore, Session } from '../../src/main/platform/sync/session.ts';

test('tokens that come back from the keychain after a logout are not kept', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'wholesale-vault-'));
  const { store } = openBuyerStore(folder);
  onTestFinished(() => (store.close(), rmSync(folder, { recursive: true })));
  const notes = new Notes(store);
  const session = new Session(notes, () => {});
  const vault = { seal: async (text) => Buffer.from(text), open: async (sealed) => String(sealed) };
  const tokens = sealedSessionStore(notes, vault, console);

  for (const logOut of [() => session.switchTo(null), () => tokens.write(null)]) {
    await tokens.write('first');
    session.switchTo('buyer');
    expect(await tokens.read()).toBe('first');
    await Promise.all([tokens.write('refreshed'), logOut()]);
    expect(await tokens.read()).toBeNull();
  }
});
