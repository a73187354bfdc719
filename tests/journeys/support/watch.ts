import type { BrowserContext, Page } from '@playwright/test';

/** Chromium's own services stay off the network too. */
export const LOCAL_ONLY = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

/**
 * On Linux, Electron adds these to its environment while another of its threads reads it, and now
 * and then crashes. Variables that are there already, even empty, are changed in place.
 */
const ADDED_BY_ELECTRON = {
  CHROME_DESKTOP: '',
  LC_ALL: '',
  ORIGINAL_XDG_CURRENT_DESKTOP: '',
  ...(!process.env.WAYLAND_DISPLAY && { GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' }),
};

export const ELECTRON_ENV = {
  ...(process.platform === 'linux' && ADDED_BY_ELECTRON),
  ...(process.env as Record<string, string>),
};

const LOCAL = /^(app:|blob:|data:|about:|(http|ws):\/\/127\.0\.0\.1[:/])/;

/** Collects what must not happen in any journey. */
export class Watch {
  #faults: string[] = [];
  #allowed: RegExp[] = [];

  /** Lets a test provoke a console error on purpose. */
  allow(pattern: RegExp) {
    this.#allowed.push(pattern);
  }

  get faults() {
    return this.#faults.filter((fault) => !this.#allowed.some((pattern) => pattern.test(fault)));
  }

  observe(context: BrowserContext) {
    const checkAddress = (url: string) => {
      if (!LOCAL.test(url)) this.#faults.push(`Request beyond this computer: ${url}`);
    };
    const observePage = (page: Page) => page.on('websocket', (ws) => checkAddress(ws.url()));
    context.pages().forEach(observePage);
    context.on('page', observePage);
    context.on('request', (request) => checkAddress(request.url()));
    context.on('weberror', (fault) => this.#faults.push(`Uncaught: ${fault.error().stack}`));
    context.on('console', (message) => {
      const { url } = message.location();
      // A product may have no picture, and the page then draws its category.
      const isMissingPicture = url.includes('/images/') && message.text().includes('404');
      if (message.type() === 'error' && !isMissingPicture) {
        this.#faults.push(`Console error at ${url}: ${message.text()}`);
      }
    });
  }
}
