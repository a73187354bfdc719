// Scores `wholesale quick-order` on labelled lines, and times it on the sample catalogue:
// npm run bench -- matching [FOLDER] [--json]. A folder holds products.csv and lines.jsonl.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { stringify } from 'csv-stringify/sync';
import { printJson, printTable } from '../src/cli/output.ts';
import { seededDice } from '../src/sandbox/samples/dice.ts';
import { LACKING, STOCKED } from '../tests/matching/lines.ts';
import { samples } from '../tests/matching/support.ts';
import { untidyLine } from './matching/examples.ts';
import { isTunedOn, labelledLines } from './matching/labelled.ts';

const CLI = join(import.meta.dirname, '../src/cli/main.ts');
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: 'boolean' } },
});
const [folder] = positionals;
const dataDir = mkdtempSync(join(tmpdir(), 'wholesale-matching-'));

function wholesale(...args: string[]) {
  const flags = ['--json', '--data-dir', dataDir, ...(folder ? ['--products', '0'] : [])];
  const { status, stdout } = spawnSync(process.execPath, [CLI, ...args, ...flags], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) throw new Error(`wholesale ${args.join(' ')} failed.`);
  return JSON.parse(stdout);
}

/** For each text its first candidate's SKU, and whether that is sure. */
function answers(texts: readonly string[]) {
  const file = join(dataDir, 'list.csv');
  writeFileSync(file, stringify([['Description', 'Quantity'], ...texts.map((text) => [text, 1])]));
  const byRow = new Map(
    wholesale('quick-order', file).problems.map((problem) => [problem.row, problem]),
  );
  return texts.map((_, at) => {
    const { candidates = [], sure = false, outcome } = byRow.get(at + 2) ?? {};
    return {
      sku: candidates[0]?.productId,
      name: candidates[0]?.productName ?? '',
      sure,
      isUnknown: outcome === 'unknown',
    };
  });
}

const shareOf = (items, holds) => Number((items.filter(holds).length / items.length).toFixed(3));
const halves = (items) => [
  ['tuned on', items.filter(isTunedOn)],
  ['held out', items.filter((item, at) => !isTunedOn(item, at))],
];

function scoreFolder() {
  wholesale('operator', 'import', join(folder, 'products.csv'), '--approve');
  const lines = labelledLines(folder);
  const found = answers(lines.map(({ text }) => text));
  const results = found.map((answer, at) => ({
    ...answer,
    isRight: lines[at].right.includes(answer.sku),
  }));
  const lacking = halves(answers(LACKING));
  return halves(results).map(([part, own], half) => ({
    part,
    lines: own.length,
    firstRight: shareOf(own, ({ isRight }) => isRight),
    sure: shareOf(own, ({ sure }) => sure),
    sureRight: shareOf(
      own.filter(({ sure }) => sure),
      ({ isRight }) => isRight,
    ),
    lackingUnknown: shareOf(lacking[half][1], ({ isUnknown }) => isUnknown),
  }));
}

/** The command's time for so many lines, less its time for one, which is that of its start. */
function scoreSamples() {
  const stocked = halves(
    answers(STOCKED.map(([text]) => text)).map(({ name }, at) => name.includes(STOCKED[at][1])),
  );
  const lacking = halves(answers(LACKING));
  const [products, dice] = [samples(20_000), seededDice(2)];
  const texts = Array.from(
    { length: 2_200 },
    () => untidyLine(dice.pick(products), dice)?.text,
  ).filter(Boolean);
  const timeOf = (count: number) =>
    Math.min(
      ...[1, 2, 3].map(() => {
        const start = performance.now();
        answers(texts.slice(0, count));
        return performance.now() - start;
      }),
    );
  const start = timeOf(1);
  const times = {
    msFor200: Math.round(timeOf(200) - start),
    msFor2000: Math.round(timeOf(2_000) - start),
  };
  return stocked.map(([part, own], half) => ({
    part,
    rightKind: shareOf(own, Boolean),
    lackingUnknown: shareOf(lacking[half][1], ({ isUnknown }) => isUnknown),
    ...times,
  }));
}

try {
  const figures = folder ? scoreFolder() : scoreSamples();
  if (values.json) printJson(figures);
  else
    printTable(
      Object.keys(figures[0]).map((key) => [key, ...figures.map((half) => String(half[key]))]),
      [1, 2],
    );
} finally {
  rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
}
