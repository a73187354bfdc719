import { existsSync } from 'node:fs';
import type { DeskEvent, Handlers } from '../../domain/api/call.ts';
import { marketplaceCalls } from '../../domain/api/marketplace.ts';
import type { MarketplaceAddress } from '../../domain/marketplace.ts';
import { isRefusal, Refusal } from '../../domain/refusal.ts';
import { answerWith, openDesk, type Desk } from '../desk.ts';
import { Events } from '../platform/events.ts';
import type { Host } from '../platform/host.ts';
import { marketplaceFolder } from '../platform/firebase/source.ts';
import { readWebConfig } from '../platform/firebase/web-config.ts';
import { decodeText } from '../platform/storage/decode-text.ts';
import { lockDataDir } from './data-dir-lock.ts';
import {
  chosenAddress,
  configText,
  lockOf,
  previousConfig,
  requireAllowed,
  saveChoice,
} from './marketplace-choice.ts';
import {
  OWN_SANDBOX,
  sourceAt,
  type MarketplaceOptions,
  type OpenMarketplace,
} from './marketplace.ts';

export interface HostedOptions extends MarketplaceOptions {
  /** An installed app lets the user choose on its first run, where a checkout opens the sandbox. */
  askFirst?: boolean;
}

interface Opened {
  desk: Desk;
  source: OpenMarketplace;
  address: MarketplaceAddress | null;
}

/** The desk as both hosts run it: alone on its data folder, on the marketplace that is chosen. */
export function openHostedDesk(options: HostedOptions, host: Host): Desk {
  const unlock = lockDataDir(options.dataDir);
  try {
    return new HostedDesk({ managed: host.managed, ...options }, host, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}

class HostedDesk implements Desk {
  readonly #options: HostedOptions;
  readonly #host: Host;
  readonly #unlock: () => void;
  readonly #events = new Events();
  readonly #answer: Desk['call'];
  #opened: Opened | null = null;
  #problem: string | null = null;
  /** Calls wait for this, so none meets a desk that is closing. */
  #switched: Promise<unknown> = Promise.resolve();

  constructor(options: HostedOptions, host: Host, unlock: () => void) {
    this.#options = options;
    this.#host = host;
    this.#unlock = unlock;
    this.#answer = answerWith(this.#handlers(), host.log);
    this.#openChosen();
  }

  async call(name: string, input: unknown): ReturnType<Desk['call']> {
    await this.#switched;
    if (Object.hasOwn(marketplaceCalls, name)) return this.#answer(name, input);
    if (this.#opened) return this.#opened.desk.call(name, input);
    return { ok: false, error: { code: 'unavailable', message: 'Choose a marketplace first.' } };
  }

  subscribe(listener: (event: DeskEvent) => void): () => void {
    return this.#events.subscribe(listener);
  }

  async image(pathname: string): ReturnType<Desk['image']> {
    return this.#opened?.desk.image(pathname) ?? null;
  }

  async close(): Promise<void> {
    await this.#switched;
    await this.#closeDesk().finally(this.#unlock);
  }

  #handlers(): Handlers<typeof marketplaceCalls> {
    const { dataDir, managed } = this.#options;
    return {
      'marketplace.choice': () => ({
        current: this.#opened && {
          sandbox: this.#opened.source.sandbox,
          projectId: this.#opened.address?.projectId ?? null,
          databaseURL: this.#opened.address?.databaseURL ?? null,
        },
        lockedBy: lockOf(this.#options),
        sandboxAllowed: managed?.SandboxEnabled !== false,
        previousConfig: previousConfig(dataDir),
        problem: this.#problem,
      }),
      'marketplace.readFile': ({ name, base64 }) => {
        const text = decodeText(Buffer.from(base64, 'base64'));
        if (text === null) throw new Refusal('invalid', `${name} is not a text file.`, 'text');
        return configText(readWebConfig(text));
      },
      'marketplace.check': async ({ text }) => {
        const { checkMarketplace } = await import('../platform/firebase/check.ts');
        const inUse = text === undefined ? await this.#opened?.source.locate() : undefined;
        const address = inUse ?? readWebConfig(text ?? '');
        return { projectId: address.projectId, checks: await checkMarketplace(address) };
      },
      'marketplace.connect': ({ text }) => this.#switchTo(readWebConfig(text)),
      'marketplace.useSandbox': () => this.#switchTo(null),
    };
  }

  #openChosen(): void {
    const { dataDir, askFirst, managed } = this.#options;
    let address: MarketplaceAddress | null;
    try {
      address = chosenAddress(this.#options);
      const isFirstRun = address === null && !existsSync(marketplaceFolder(dataDir, OWN_SANDBOX));
      if (isFirstRun && (askFirst || managed?.SandboxEnabled === false)) return;
      requireAllowed(address, managed);
    } catch (error) {
      // The user can put a saved choice right by choosing again.
      if (!isRefusal(error) || lockOf(this.#options) !== null) throw error;
      this.#problem = error.message;
      return;
    }
    this.#open(address);
  }

  #open(address: MarketplaceAddress | null): void {
    const source = sourceAt(address, this.#options);
    const desk = openDesk({
      dataDir: this.#options.dataDir,
      marketplace: source,
      host: this.#host,
    });
    desk.subscribe((event) => this.#events.emit(event));
    this.#opened = { desk, source, address };
    this.#problem = null;
  }

  async #closeDesk(): Promise<void> {
    const opened = this.#opened;
    this.#opened = null;
    await opened?.desk.close().finally(() => opened.source.release());
  }

  #switchTo(address: MarketplaceAddress | null): Promise<void> {
    const lock = lockOf(this.#options);
    if (lock !== null) {
      const who = lock === 'policy' ? 'your IT team' : 'the --marketplace option';
      throw new Refusal('forbidden', `The marketplace is set by ${who}.`);
    }
    requireAllowed(address, this.#options.managed);
    const switching = this.#switched.then(async () => {
      const before = this.#opened;
      await this.#closeDesk();
      try {
        this.#open(address);
        saveChoice(this.#options.dataDir, address);
      } catch (error) {
        await this.#closeDesk();
        if (before) this.#open(before.address);
        throw error;
      }
      this.#events.emit({ type: 'replaced' });
    });
    this.#switched = switching.catch(() => {});
    return switching;
  }
}
