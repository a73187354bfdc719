import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { entryFile } from '../../../src/main/platform/entries.ts';
import { DeskApp } from './desk-app.ts';
import { startNode, type NodeProcess } from './node-process.ts';
import type { Watch } from './watch.ts';

/** A data folder with a sandbox of its own, and the processes that a test starts on it. */
export class WindowsFolder {
  readonly #root: string;
  readonly #started: NodeProcess[] = [];
  dataDir: string;

  constructor(scratch: string) {
    this.#root = mkdtempSync(join(scratch, 'खरीद विभाग '));
    this.dataDir = join(this.#root, "D'Souza & Söhne 100% தரவு");
    mkdirSync(this.dataDir);
  }

  file(name: string, text: string): string {
    writeFileSync(join(this.#root, name), text);
    return join(this.#root, name);
  }

  node(...args: string[]): NodeProcess {
    const started = startNode(args);
    this.#started.push(started);
    return started;
  }

  start(...args: string[]): NodeProcess {
    return this.node(entryFile('cli'), ...args, `--data-dir=${this.dataDir}`, '--products=0');
  }

  /** Runs a command that must succeed, and returns what it printed. */
  async run(...args: string[]): Promise<string> {
    const { status, stdout, stderr } = await this.start(...args).ended;
    expect(status, stderr).toBe(0);
    return stdout;
  }

  /** Opens `wholesale --browser` in a new tab. */
  async open(newPage: () => Promise<Page>, watch: Watch) {
    const host = this.start('--browser', '--no-open');
    const url = new URL(await host.printed(/http:\S+/));
    const page = await newPage();
    watch.observe(page.context());
    await page.goto(url.href);
    const desk = new DeskApp(this.dataDir, async () => ({
      page,
      origin: url.origin,
      stop: () => page.context().close(),
    }));
    await desk.start();
    return { desk, host };
  }

  /** The sandbox is nobody's child, and must end by itself with its last user. */
  async close(): Promise<void> {
    await Promise.all(this.#started.map((each) => each.kill()));
    await expect.poll(() => this.#sandboxAnswers(), { timeout: 60_000 }).toBe(false);
  }

  async #sandboxAnswers(): Promise<boolean> {
    const endpoint = join(this.dataDir, 'sandbox', 'endpoint.json');
    if (!existsSync(endpoint)) return false;
    const socket = connect(JSON.parse(readFileSync(endpoint, 'utf8')).port, '127.0.0.1');
    return new Promise<boolean>((resolve) => {
      socket.on('connect', () => resolve(true)).on('error', () => resolve(false));
    }).finally(() => socket.destroy());
  }
}

/** Runs reg.exe once for each list of arguments, and says which runs succeeded. */
export async function reg(...runs: string[][]): Promise<boolean[]> {
  const script = `console.log(JSON.stringify(JSON.parse(process.argv[1]).map(
    (args) => require('child_process').spawnSync('reg.exe', args, { stdio: 'ignore' }).status === 0)))`;
  const { stdout } = await startNode(['-e', script, JSON.stringify(runs)]).ended;
  return JSON.parse(stdout);
}
