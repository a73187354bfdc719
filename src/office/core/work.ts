import { marketplaceSettingsSchema, type MarketplaceSettings } from '../../domain/marketplace.ts';
import { Refusal } from '../../domain/refusal.ts';
import { PROVIDER_PREFIX } from '../../domain/sso.ts';
import { isRecord, looseInteger } from '../../marketplace/loose-values.ts';
import { CHECKS } from '../../marketplace/office-records.ts';
import { SETTINGS } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import type { DatabaseReader, Updates } from '../../marketplace/rest.ts';
import { asStored, Tree } from '../../marketplace/tree.ts';
import { NO_DNS, type HasTxtRecord } from './dns.ts';
import type { Razorpay } from './razorpay.ts';

/** Of a sign-in through a company's directory. Its `email` need not be verified. */
export interface DirectoryClaims {
  provider: string;
  /** The directory's own id of the person. */
  subject: string;
  signedInAt: number;
  email: string | null;
  name: string | null;
}

/** From the verified ID token. `email` is there only when it is verified. */
export interface Caller {
  uid: string;
  email: string | null;
  phone: string | null;
  directory?: DirectoryClaims;
}

function directoryIn(claims: Record<string, unknown>): DirectoryClaims | undefined {
  const { firebase, auth_time: seconds, email, name, sub } = claims;
  const { sign_in_provider: provider, identities } = isRecord(firebase) ? firebase : {};
  if (typeof provider !== 'string' || !provider.startsWith(PROVIDER_PREFIX)) return undefined;
  const subjects = isRecord(identities) ? identities[provider] : null;
  return {
    provider,
    subject: String(Array.isArray(subjects) ? subjects[0] : sub),
    signedInAt: (looseInteger(seconds) ?? 0) * 1000,
    email: typeof email === 'string' ? email.toLowerCase() : null,
    name: typeof name === 'string' ? name : null,
  };
}

export function callerFrom(claims: { sub: string } & Record<string, unknown>): Caller {
  const { sub: uid, email, email_verified: verified, phone_number: phone } = claims;
  return {
    uid,
    email: verified === true && typeof email === 'string' ? email.toLowerCase() : null,
    phone: typeof phone === 'string' ? phone : null,
    directory: directoryIn(claims),
  };
}

/** One try at a command: what it has read, what it relies on, and what it will write. */
export class Work {
  /** For reads that nothing relies on, and for queries. */
  readonly database: DatabaseReader;
  readonly now: number;
  /** The writes so far. */
  readonly updates: Updates = {};
  /** Null when the office acts by itself, or for a visitor. */
  readonly sender: Caller | null;
  /** Work can be tried again or never written, so each call to it must bear repeating. */
  readonly gateway: Razorpay | null;
  readonly hasTxtRecord: HasTxtRecord;
  readonly #checks = new Map<string, unknown>();
  readonly #additions = new Map<string, number>();
  readonly #loaded = new Set<string>();
  #data = Tree.EMPTY;

  constructor(
    database: DatabaseReader,
    caller: Caller | null,
    now = Date.now(),
    gateway: Razorpay | null = null,
    hasTxtRecord = NO_DNS,
  ) {
    this.hasTxtRecord = hasTxtRecord;
    this.gateway = gateway;
    this.now = now;
    this.database = database;
    this.sender = caller;
  }

  get caller(): Caller {
    if (!this.sender) throw new Refusal('signed-out', 'User is not logged in.');
    return this.sender;
  }

  /** All that has been loaded, as it was before this command. */
  get data(): Tree {
    return this.#data;
  }

  /** Reads these nodes into `data`, each once. */
  async load(...paths: string[]): Promise<Tree> {
    const unread = [...new Set(paths)].filter((path) => !this.#loaded.has(path));
    const read = await readEach(
      unread,
      async (path) => [path, await this.database.get(path)] as const,
    );
    for (const path of unread) this.#loaded.add(path);
    return (this.#data = this.#data.with(Object.fromEntries(read)));
  }

  async read(path: string): Promise<unknown> {
    return (await this.load(path)).get(path);
  }

  /** The node as this write leaves it so far. */
  async readWritten(path: string): Promise<unknown> {
    const stored = Tree.EMPTY.with({ [path]: await this.read(path) });
    const touching = Object.entries(this.updates).filter(
      ([each]) => each === path || each.startsWith(`${path}/`) || path.startsWith(`${each}/`),
    );
    return asStored(stored.with(Object.fromEntries(touching)).get(path), this.now);
  }

  /** The write goes through only if this leaf still has this value. Null stands for none. */
  relyOn(path: string, value: unknown): void {
    this.#checks.set(path, value);
  }

  /** Makes this command wait its turn at a counter. Take it before reading what the counter covers. */
  async lock(counter: string): Promise<void> {
    const version = await this.read(counter);
    this.relyOn(counter, version);
    this.updates[counter] = (looseInteger(version) ?? 0) + 1;
  }

  /** The database refuses a write that names a path and its parent, so the parent takes it in. */
  write(updates: Updates): void {
    for (const [path, value] of Object.entries(updates)) {
      let end = path.lastIndexOf('/');
      while (end > 0 && !(path.slice(0, end) in this.updates)) end = path.lastIndexOf('/', end - 1);
      const parent = path.slice(0, end);
      if (end <= 0) this.updates[path] = value;
      else
        this.updates[parent] = Tree.EMPTY.with({ [parent]: this.updates[parent] })
          .with({ [path]: value })
          .get(parent);
    }
  }

  /** Adds to a number without reading it. */
  add(path: string, amount: number): void {
    if (amount !== 0) this.#additions.set(path, (this.#additions.get(path) ?? 0) + amount);
  }

  /** If `step` throws, nothing that it wrote stays in this write. */
  async allOrNothing<T>(step: () => Promise<T>): Promise<T> {
    const [updates, additions] = [{ ...this.updates }, [...this.#additions]];
    try {
      return await step();
    } catch (error) {
      for (const path of Object.keys(this.updates)) Reflect.deleteProperty(this.updates, path);
      Object.assign(this.updates, updates);
      this.#additions.clear();
      for (const [path, amount] of additions) this.add(path, amount);
      throw error;
    }
  }

  async settings(): Promise<MarketplaceSettings> {
    const settings = await this.read(SETTINGS);
    return marketplaceSettingsSchema.parse(isRecord(settings) ? settings : {});
  }

  /** Everything as one multi-path update. */
  asOneWrite(): Updates {
    const additions = [...this.#additions].map(
      ([path, increment]) => [path, { '.sv': { increment } }] as const,
    );
    const checks = [...this.#checks].map(
      ([path, value], at) => [`c${at}`, { path, value }] as const,
    );
    return {
      ...this.updates,
      ...Object.fromEntries(additions),
      [CHECKS]: Object.fromEntries(checks),
    };
  }
}
