import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

// Told of each request just before its first byte is written. Replacing `fetch` would not do, as
// the sign-in SDK keeps the one that it found when it loaded.
const SENDING = 'undici:client:sendHeaders';

interface Sending {
  request: { origin: string | URL };
  socket: Socket;
}

/** Pulls the plug on all that this thread asks of some origins through Node's own `fetch`. */
export class CutOff {
  readonly #origins: Set<string>;
  readonly #sockets = new Set<Socket>();
  #isCut = false;

  constructor(urls: readonly string[], closing: AbortSignal) {
    this.#origins = new Set(urls.map((url) => new URL(url).origin));
    const listener = (message: unknown): void => this.#meet(message as Sending);
    subscribe(SENDING, listener);
    closing.addEventListener('abort', () => unsubscribe(SENDING, listener));
  }

  get isCut(): boolean {
    return this.#isCut;
  }

  /** Cutting also ends the requests that are under way. */
  set(isCut: boolean): void {
    this.#isCut = isCut;
    if (isCut) this.#sockets.forEach(sever);
  }

  #meet({ request, socket }: Sending): void {
    if (!this.#origins.has(new URL(request.origin).origin)) return;
    if (this.#isCut) return sever(socket);
    for (const known of this.#sockets) if (known.destroyed) this.#sockets.delete(known);
    this.#sockets.add(socket);
  }
}

function sever(socket: Socket): void {
  socket.destroy(new Error('Work offline is on'));
}
