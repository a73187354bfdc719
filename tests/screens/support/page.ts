import type { Script } from 'node:vm';
import { fireEvent } from '@testing-library/dom';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import { expect, vi } from 'vitest';
import type { Desk } from '../../../src/main/desk.ts';
import { Locator, PATIENCE } from './locator.ts';
import { openWindow } from './window.ts';

/** A desk's window. Its locators last through a reload. */
export class Page extends Locator {
  readonly faults: string[] = [];
  user!: UserEvent;
  #open: ReturnType<typeof openWindow> | undefined;

  constructor() {
    super({ user: () => this.user, body: () => this.window.document.body });
  }

  get window() {
    if (!this.#open) throw new Error('Open a route first, with desk.goto().');
    return this.#open.window;
  }

  get route() {
    return this.window.location.href.slice(this.window.location.origin.length);
  }

  async load(desk: Desk, route: string) {
    await this.close();
    this.#open = openWindow(desk, route, this.faults);
    const { document } = this.window;
    const { settled } = this.#open;
    this.user = userEvent.setup({ document, advanceTimers: settled, pointerEventsCheck: 0 });
    await this.locator('main > *').first().element();
    await settled();
    // Nobody acts on a page before it has been painted.
    await new Promise((painted) => this.window.requestAnimationFrame(painted));
    await settled();
  }

  async close() {
    await this.#open?.close();
    this.#open = undefined;
  }

  /** Follows an address as Back and Forward do, without loading the app again. */
  moveTo(route: string) {
    this.window.history.pushState(null, '', route);
    fireEvent.popState(this.window);
  }

  async goBack() {
    const moved = new Promise((done) => this.window.addEventListener('popstate', done));
    this.window.history.back();
    await moved;
  }

  run(script: Script) {
    script.runInContext(this.#open!.context);
  }

  /** Puts the window's clock forward. */
  skipTime(milliseconds: number) {
    const { now } = this.window.Date;
    this.window.Date.now = () => now() + milliseconds;
  }

  /** For `user.upload` or a drop. */
  file(name: string, content: string | Uint8Array, type = '') {
    return new this.window.File([content], name, { type });
  }

  async pickFile(...file: Parameters<Page['file']>) {
    await this.user.upload(await this.locator('input[type=file]').element(), this.file(...file));
  }

  /** Presses `control` and returns the bytes of the file that it saves. */
  async savedFile(control: Pick<Locator, 'click'>, extension: string) {
    await control.click();
    const { name, blob } = await vi.waitUntil(() => this.#open!.saved.shift(), PATIENCE);
    expect(name).toMatch(new RegExp(`\\.${extension}$`));
    return Buffer.from(await blob.arrayBuffer());
  }
}
