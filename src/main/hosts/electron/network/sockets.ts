// WebSockets are opened by an empty page that is never shown: src/preload/sockets.ts.
// Electron 45 has `net.WebSocket`, but Electron 33, on which this is tested, does not.

import { on } from 'node:events';
import { MessageChannelMain, WebContentsView, type Session } from 'electron';
import { builtFile } from '../../../platform/entries.ts';
import type { SocketEvent } from './relay.ts';

export interface ChromiumSocket {
  read(): Promise<SocketEvent>;
  write(text: string): void;
  close(): void;
}

export class SocketPage {
  readonly #session: Session;
  #loaded: Promise<WebContentsView> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** It connects once `ready` has resolved. */
  open(url: string, ready: Promise<void>): ChromiumSocket {
    const { port1: own, port2: theirs } = new MessageChannelMain();
    const events = on(own, 'message', { close: ['close'] });
    own.start();
    let isClosed = false;
    ready
      .then(() => (this.#loaded ??= this.#load()))
      .then(({ webContents }) =>
        isClosed ? theirs.close() : webContents.postMessage('socket', url, [theirs]),
      )
      .catch(() => theirs.close());
    return {
      async read() {
        const next = (await events.next()) as IteratorResult<[{ data: SocketEvent }]>;
        return next.done ? { type: 'close' } : next.value[0].data;
      },
      write: (text) => own.postMessage(text),
      close() {
        isClosed = true;
        own.postMessage(null);
        void events.return?.();
      },
    };
  }

  async #load(): Promise<WebContentsView> {
    const preload = builtFile('preload/sockets.cjs');
    const view = new WebContentsView({
      webPreferences: {
        session: this.#session,
        preload,
        sandbox: true,
        backgroundThrottling: false,
      },
    });
    const page = view.webContents;
    // Its ports close with it, and the next socket gets a new page.
    page.once('render-process-gone', () => {
      this.#loaded = undefined;
      setImmediate(() => page.isDestroyed() || page.close());
    });
    await page.loadURL('about:blank');
    return view;
  }
}
