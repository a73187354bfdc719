import { inMemoryPersistence, type Persistence } from 'firebase/auth';

/** Where a sign-in is kept between runs. The text holds a refresh token. */
export interface SessionStore {
  read(): string | null | Promise<string | null>;
  write(session: string | null): void | Promise<void>;
}

/**
 * Firebase Auth has no public way to keep a session under Node. This is the shape of its own
 * persistence classes; a test signs in, restarts and writes, so an SDK that changes it is noticed.
 */
export function persistenceIn(store: SessionStore | undefined): Persistence {
  if (!store) return inMemoryPersistence;
  // The rest of the key names the app, which differs on each run.
  const isSession = (key: string): boolean => key.startsWith('firebase:authUser:');
  return class {
    static readonly type = 'LOCAL';
    readonly type = 'LOCAL';

    async _isAvailable(): Promise<boolean> {
      return true;
    }
    async _get(key: string): Promise<unknown> {
      return JSON.parse((isSession(key) && (await store.read())) || 'null');
    }
    async _set(key: string, value: unknown): Promise<void> {
      if (isSession(key)) await store.write(JSON.stringify(value));
    }
    async _remove(key: string): Promise<void> {
      if (isSession(key)) await store.write(null);
    }
    _addListener(): void {}
    _removeListener(): void {}
  };
}
