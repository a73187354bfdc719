/** The part of a WebSocket that the database's SDK uses. */
export interface TextSocket {
  onopen?(event: object): void;
  onmessage?(event: { data: unknown }): void;
  onerror?(event: { message: string }): void;
  onclose?(event: object): void;
  send(text: string): void;
  close(): void;
  /** Closes without waiting for the other side. */
  terminate(): void;
}

/** What the desk needs beside `fetch`. */
export interface Network {
  /** Rejects if no connection can be made, with a `NetworkFault` where one is the cause. */
  reach(url: URL): Promise<void>;
  openSocket(url: URL, headers?: Record<string, string>): TextSocket;
  /** Lets the user sign in to the proxy on the way to `url`, even after a Cancel. */
  offerSignIn?(url: URL): Promise<void>;
}
