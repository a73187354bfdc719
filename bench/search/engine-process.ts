// One engine in a process of its own, so that its memory and its garbage are its own too.

import { spawnSync } from 'node:child_process';
import type { ProductRecord } from '../../src/domain/product-record.ts';
import type { SearchQuery } from '../../src/domain/search.ts';
import {
  type Answer,
  ENGINES,
  readJsonLines,
  type Engine,
  type EngineName,
  type Searcher,
} from './engine.ts';

export interface Timing {
  ms: number;
  rows: number;
  total: number;
  facetSum: number;
}

const engine: Engine = await ENGINES[process.argv[2] as EngineName]();
const folder = process.argv[3]!;
let searcher: Searcher | undefined;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const commands = {
  build: (file: string) => timed(() => engine.build(readJsonLines<ProductRecord>(file), folder)),

  open: () => timed(async () => (searcher = await engine.open(folder))),

  /** Stops early when `budget` milliseconds are spent. */
  async ask(queries: SearchQuery[], budget?: number): Promise<Timing[]> {
    const answers: { query: SearchQuery; ms: number; answer: Answer }[] = [];
    const end = performance.now() + (budget ?? Infinity);
    for (const query of queries) {
      const start = performance.now();
      if (start > end) break;
      const answer = await searcher!.search(query);
      const ms = performance.now() - start;
      answers.push({ query, ms, answer });
    }
    return answers.map(({ query, ms, answer }) => {
      const { rows, total, facetSum } = searcher!.everyOffer?.(query) ?? answer;
      return { ms, rows: rows.length, total, facetSum };
    });
  },

  /** Resident bytes, or null where there is no `ps` to ask about a server. */
  async memory(): Promise<number | null> {
    const pid = searcher!.serverPid;
    if (pid === undefined) {
      globalThis.gc?.();
      return process.memoryUsage.rss();
    }
    const { stdout } = spawnSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
    return Number(stdout) * 1024 || null;
  },
};

export type Commands = typeof commands;

process.on('message', ([name, ...args]: [keyof Commands, ...unknown[]]) => {
  const command = commands[name] as (...args: unknown[]) => Promise<unknown>;
  void command(...args).then((result) => process.send!({ result }));
});
process.on(
  'disconnect',
  () => void Promise.resolve(searcher?.close?.()).then(() => process.exit()),
);
process.send!({ result: 'ready' });
