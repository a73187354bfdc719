import type { Page } from '@playwright/test';
import type { Bridge } from '../../../src/domain/api/call.ts';
import { DeskDriver } from '../../support/desk-driver.ts';
import type { Running } from './hosts.ts';

/** One running copy of the app, in either host, with a data folder of its own. */
export class DeskApp extends DeskDriver {
  protected readonly interval = 100;
  readonly dataDir: string;
  readonly #launch: (previous?: Running) => Promise<Running>;
  #running!: Running;
  #stopped = true;

  constructor(dataDir: string, launch: (previous?: Running) => Promise<Running>) {
    super();
    this.dataDir = dataDir;
    this.#launch = launch;
  }

  /** In Electron a restart makes a new one. */
  get page(): Page {
    return this.#running.page;
  }

  get electron() {
    if (!this.#running.electron) throw new Error('Tag the test @electron.');
    return this.#running.electron;
  }

  async start() {
    this.#running = await this.#launch(this.#running);
    this.#stopped = false;
  }

  async stop() {
    if (this.#stopped) return;
    this.#stopped = true;
    await this.#running.stop();
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** Loads a route afresh. `page.goto(route)` does the same, but in the browser host only. */
  async goto(route: string) {
    await this.page.goto(`${this.#running.origin}${route}`);
  }

  protected send(name: string, input: unknown) {
    return this.page.evaluate(
      (call) => (window as unknown as { wholesale: Bridge }).wholesale.call(call.name, call.input),
      { name, input },
    );
  }
}
