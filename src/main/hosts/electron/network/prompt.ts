// The proxy's sign-in has a window of its own, so the password never passes the app's page.

import { BrowserWindow, session } from 'electron';
import { confineSession } from '../confine.ts';
import { hasKeychain } from '../vault.ts';
import type { Credentials, Entered, Passwords, SignInParts } from './sign-in.ts';

const STYLE = `
  :root { color-scheme: light dark; font: 14px/1.45 system-ui, sans-serif; }
  body { margin: 24px; background: light-dark(#fff, #161a24); color: light-dark(#141a2e, #eceff6); }
  form, label { display: grid; gap: 12px; }
  label { gap: 4px; }
  label:has([type=checkbox]), footer { display: flex; gap: 8px; align-items: center; }
  footer { justify-content: end; }
  h1, p { margin: 0; overflow-wrap: anywhere; }
  h1 { font-size: 18px; }
  [role=alert] { color: light-dark(#bd2130, #ff939b); }
  input:not([type=checkbox]), button {
    font: inherit; color: inherit; background: none; padding: 8px 12px;
    border: 1px solid light-dark(#868fa5, #6c7791); border-radius: 8px;
  }
  button[type=submit] { background: #2447d6; border-color: #2447d6; color: #fff; }`;

/** Runs in the page, and resolves with what was entered. */
const READ_FORM = `new Promise((resolve) => {
  const [form] = document.forms;
  const { username, password, remember, cancel } = form.elements;
  (username.value ? password : username).focus();
  cancel.onclick = () => resolve(null);
  onkeydown = ({ key }) => void (key === 'Escape' && resolve(null));
  form.onsubmit = (event) => {
    event.preventDefault();
    resolve({ username: username.value.trim(), password: password.value, remember: !!remember?.checked });
  };
})`;

const asText = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function pageFor(proxy: string, refused: Credentials | undefined): string {
  return `<!doctype html><html lang="en-IN">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>Proxy sign-in</title><style>${STYLE}</style>
    <form>
      <h1>Sign in to your company's proxy</h1>
      <p>The proxy <b>${asText(proxy)}</b> asks who you are. Use your network account, not your Wholesale password.</p>
      ${refused ? '<p role="alert">The proxy did not accept that user name and password.</p>' : ''}
      <label>User name <input name="username" required value="${asText(refused?.username ?? '')}"></label>
      <label>Password <input name="password" type="password" required></label>
      ${
        hasKeychain()
          ? `<label><input name="remember" type="checkbox"> Remember in this computer's keychain</label>`
          : '<p>It is kept until you quit Wholesale.</p>'
      }
      <footer><button type="button" name="cancel">Cancel</button><button type="submit">Sign in</button></footer>
    </form>`;
}

async function askForPassword(
  proxy: string,
  refused: Credentials | undefined,
): Promise<Entered | null> {
  const own = session.fromPartition('proxy-prompt');
  confineSession(own, undefined);
  const window = new BrowserWindow({
    parent: BrowserWindow.getAllWindows()[0],
    width: 440,
    height: refused ? 400 : 368,
    useContentSize: true,
    minimizable: false,
    maximizable: false,
    show: false,
    webPreferences: { session: own, sandbox: true, spellcheck: false, devTools: false },
  });
  window.removeMenu();
  const closed = new Promise<null>((resolve) => window.once('closed', () => resolve(null)));
  async function read(): Promise<Entered | null> {
    const page = encodeURIComponent(pageFor(proxy, refused));
    await window.loadURL(`data:text/html;charset=utf-8,${page}`);
    window.show();
    return (await window.webContents.executeJavaScript(READ_FORM)) as Entered | null;
  }
  const entered = await Promise.race([closed, read().catch(() => null)]);
  if (!window.isDestroyed()) window.destroy();
  return entered;
}

export function promptedSignIn(remembered: Passwords): SignInParts {
  return {
    ...remembered,
    ask: askForPassword,
    remedy: () => 'to give it, choose Check the connection',
  };
}
