import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export type NodeProcess = ReturnType<typeof startNode>;

/** Starts this Node, or in the Windows lane the one that WHOLESALE_WINDOWS_NODE launches. */
export function startNode(args: string[], env: Record<string, string> = {}) {
  const windows = process.env.WHOLESALE_WINDOWS_NODE;
  const signals = join(tmpdir(), `wholesale-signals-${randomUUID()}`);
  const preload = windows ? ['--require', join(import.meta.dirname, 'windows-signals.cjs')] : [];
  const child = spawn(windows || process.execPath, [...preload, ...args], {
    env: { ...process.env, WHOLESALE_TEST_SIGNALS: signals, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));

  async function end(signal: NodeJS.Signals) {
    const request = `${signals}.${signal}`;
    if (windows) writeFileSync(request, '');
    else child.kill(signal);
    return ended.finally(() => rmSync(request, { force: true }));
  }

  return {
    ended,
    stop: () => end(windows ? 'SIGBREAK' : 'SIGTERM'),
    kill: () => end('SIGKILL'),
    /** Waits for a whole line of standard output that matches. */
    printed: (pattern: RegExp) =>
      new Promise<string>((resolve, reject) => {
        const look = () => {
          const found = pattern.exec(output.stdout.slice(0, output.stdout.lastIndexOf('\n') + 1));
          if (found) resolve(found[0]);
        };
        child.stdout.on('data', look);
        look();
        ended.then(({ status, stderr }) => {
          reject(new Error(`The program ended with ${status}: ${stderr}`));
        }, reject);
      }),
  };
}
