// Scores the search of `wholesale search` against rated queries. See docs/reference/performance.md.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { printJson, printTable } from '../src/cli/output.ts';
import { sumOf } from '../src/domain/money.ts';

interface RatedQuery {
  query: string;
  /** From 1 to 3, by product code. */
  ratings: Record<string, number>;
}

const DEPTH = 10;
const CLI = join(import.meta.dirname, '../src/cli/main.ts');

const program = new Command('npm run bench -- relevance')
  .description('Imports a catalogue into a new sandbox, searches it, and prints nDCG@10.')
  .argument(
    '<folder>',
    'holds products.csv, and queries.jsonl with { query, ratings } on each line',
  )
  .option('--json', 'print the figures as JSON')
  .parse();
const folder = program.args[0]!;

function parseLines<T>(text: string): T[] {
  return text.split('\n').flatMap((line) => (line.trim() === '' ? [] : (JSON.parse(line) as T)));
}

/** The codes that the command line finds for each query. */
function codesFound(queries: readonly RatedQuery[]): string[][] {
  const dataDir = mkdtempSync(join(tmpdir(), 'wholesale-relevance-'));
  const wholesale = (...args: string[]): string => {
    const { status, stdout } = spawnSync(
      process.execPath,
      [CLI, ...args, '--json', '--products', '0', '--data-dir', dataDir],
      { encoding: 'utf8', maxBuffer: Infinity, stdio: ['ignore', 'pipe', 'inherit'] },
    );
    if (status !== 0) throw new Error(`wholesale ${args.join(' ')} failed.`);
    return stdout;
  };
  try {
    const file = join(dataDir, 'queries.txt');
    writeFileSync(file, queries.map(({ query }) => `${query}\n`).join(''));
    wholesale('operator', 'import', join(folder, 'products.csv'), '--approve');
    const output = wholesale('search', '--queries', file, '--limit', String(DEPTH));
    const answers = parseLines<{ items: { productId: string }[] }>(output);
    if (answers.length !== queries.length) throw new Error('Not every query has an answer.');
    return answers.map(({ items }) => items.map(({ productId }) => productId));
  } finally {
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** A product gains its rating less one, and an unrated one nothing. */
function ndcg({ ratings }: RatedQuery, codes: readonly string[]): number {
  const gain = (ranked: number[]): number =>
    ranked.slice(0, DEPTH).reduce((sum, rating, at) => sum + (rating - 1) / Math.log2(at + 2), 0);
  const best = gain(Object.values(ratings).sort((a, b) => b - a));
  return best === 0 ? 0 : gain(codes.map((code) => ratings[code] ?? 1)) / best;
}

const queries = parseLines<RatedQuery>(readFileSync(join(folder, 'queries.jsonl'), 'utf8'));
const results = codesFound(queries).map((codes, at) => ({
  ndcg: ndcg(queries[at]!, codes),
  empty: codes.length === 0,
}));
const figures = Object.entries({
  all: results,
  'odd lines': results.filter((_, at) => at % 2 === 0),
  'even lines': results.filter((_, at) => at % 2 === 1),
}).map(([part, own]) => ({
  part,
  queries: own.length,
  ndcg: sumOf(own, (result) => result.ndcg) / own.length,
  empty: own.filter((result) => result.empty).length,
}));

if (program.opts().json) printJson(figures);
else {
  const rows = figures.map(({ part, queries, ndcg, empty }) => [
    part,
    String(queries),
    ndcg.toFixed(4),
    String(empty),
  ]);
  printTable([['', 'queries', 'nDCG@10', 'empty'], ...rows], [1, 2, 3]);
}
