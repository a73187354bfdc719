// Before the SDK, whose socket it replaces.
import { silenceOf } from './database-socket.ts';
import type { FirebaseApp } from 'firebase/app';
import {
  connectDatabaseEmulator,
  get,
  getDatabase,
  goOffline,
  goOnline,
  onChildAdded,
  onChildChanged,
  onChildRemoved,
  onValue,
  orderByChild,
  query,
  ref,
  startAt,
  type Database,
  type DataSnapshot,
  type QueryConstraint,
} from 'firebase/database';
import { PING } from '../../../marketplace/paths.ts';

export type Stop = () => void;

export interface ChildListener {
  /** A null value means that the child was removed. */
  child(key: string, value: unknown): void;
  /** Called once, after `child` has been called for each child that there was at the start. */
  loaded?(keys: string[]): void;
  /** The server refused or ended the listener, which is then over. */
  denied?(error: Error): void;
}

/** The Realtime Database over its socket. It only reads. */
export class LiveDatabase {
  readonly #app: FirebaseApp;
  readonly #emulator: string | undefined;
  #opened: Database | null = null;
  #closed = false;
  #held = false;

  constructor(app: FirebaseApp, emulator: string | undefined) {
    this.#app = app;
    this.#emulator = emulator;
  }

  watchValue(
    path: string,
    listener: (value: unknown) => void,
    denied?: (error: Error) => void,
  ): Stop {
    const report = (snapshot: DataSnapshot): void => listener(snapshot.val());
    return onValue(ref(this.#database, path), report, (error) => denied?.(error));
  }

  watchChildren(path: string, listener: ChildListener, ...constraints: QueryConstraint[]): Stop {
    const source = query(ref(this.#database, path), ...constraints);
    const report = (snapshot: DataSnapshot): void => listener.child(snapshot.key!, snapshot.val());
    const loaded = (snapshot: DataSnapshot): void => {
      const keys: string[] = [];
      snapshot.forEach((child) => void keys.push(child.key));
      listener.loaded?.(keys);
    };
    const stops = [
      onChildAdded(source, report, (error) => listener.denied?.(error)),
      onChildChanged(source, report),
      onChildRemoved(source, (snapshot) => listener.child(snapshot.key!, null)),
      onValue(source, loaded, { onlyOnce: true }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** A leaf that is true or absent, told as a node with one child, `set`. */
  watchFlag(path: string, listener: ChildListener): Stop {
    const report = (value: unknown): void => {
      listener.child('set', value === true || null);
      listener.loaded?.(['set']);
    };
    return this.watchValue(path, report, listener.denied);
  }

  /** The children whose `field` is `first` or more. */
  watchFrom(path: string, field: string, first: number, listener: ChildListener): Stop {
    return this.watchChildren(path, listener, orderByChild(field), startAt(first));
  }

  /** Offline, it waits. */
  async read(path: string): Promise<unknown> {
    return (await get(ref(this.#database, path))).val();
  }

  watchConnection(listener: (connected: boolean) => void): Stop {
    return this.watchValue('.info/connected', (connected) => listener(connected === true));
  }

  /** How many milliseconds the server's clock is ahead of this computer's. */
  watchClock(listener: (offset: number) => void): Stop {
    return this.watchValue('.info/serverTimeOffset', (offset) => {
      if (typeof offset === 'number') listener(offset);
    });
  }

  /**
   * Once this settles, listeners have seen every write that the server had accepted when it was
   * called, because the socket delivers in order. Offline, it waits.
   */
  async roundTrip(): Promise<void> {
    // A refusal has made the trip too.
    await get(ref(this.#database, PING)).catch(() => {});
  }

  /** For how many milliseconds nothing has come from the server. */
  get silence(): number {
    return silenceOf(this.#app.options.databaseURL!, this.#emulator);
  }

  /** Starts a new connection now. By itself the SDK waits up to five minutes, and trusts a dead socket. */
  reconnect(): void {
    if (this.#closed) return;
    goOffline(this.#database);
    if (!this.#held) goOnline(this.#database);
  }

  /** While it is held there is no connection, and no attempt at one. */
  hold(held: boolean): void {
    this.#held = held;
    this.reconnect();
  }

  close(): void {
    this.#closed = true;
    if (this.#opened) goOffline(this.#opened);
  }

  get #database(): Database {
    if (!this.#opened) {
      this.#opened = getDatabase(this.#app);
      if (this.#emulator) {
        const { hostname, port } = new URL(this.#emulator);
        connectDatabaseEmulator(this.#opened, hostname, Number(port));
      }
    }
    return this.#opened;
  }
}
