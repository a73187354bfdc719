// What the desk or a command asks of Chromium's network stack, which the main process holds.

export interface RelayedRequest {
  url: string;
  method: string;
  headers?: Record<string, string>;
  body?: Uint8Array;
  redirect: 'follow' | 'manual' | 'error';
}

export interface ResponseHead {
  status: number;
  headers: Record<string, string | string[]>;
}

export type SocketEvent = { type: 'open' } | { type: 'message'; data: string } | { type: 'close' };

/** The caller names each request and socket with an `id`, and ends each with `hangUp`. */
export interface Relay {
  /** A `fault` is the message of a `NetworkFault`. Any other failure is thrown. */
  request(id: string, request: RelayedRequest): Promise<ResponseHead | { fault: string }>;
  /** Null at the end of the body. */
  readBody(id: string): Promise<Uint8Array | null>;
  openSocket(id: string, url: string): Promise<void>;
  readSocket(id: string): Promise<SocketEvent>;
  writeSocket(id: string, text: string): void;
  hangUp(id: string): void;
  offerSignIn(url: string): Promise<void>;
}
