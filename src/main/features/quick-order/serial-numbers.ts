// In "4 CHG-20" the 4 is a quantity, unless the lines around it count 1, 2, 3.
// In "4 sq mm wire" it is a size, whatever they count.

import { UNIT } from '../../platform/sheets/units.ts';
import { RATING } from './split-line.ts';

const LEADING = new RegExp(
  String.raw`^(\d{1,4})(?:([.)]) |[ ,;]+(?:- )?(?![ x×]+\b|(?:${UNIT}|${RATING})\b(?!-\d)|[1357]/\d|\d{3}\b(?! ?[-x×])))(?=.*\p{L})(.+)$`,
  'iu',
);
/** A line or two may have been deleted. */
const LONGEST_STEP = 3;

export interface Numbered {
  /** The line without its number. */
  rest: string;
  /** Else the number may as well be the quantity, or part of the words. */
  certain: boolean;
}

interface Member {
  at: number;
  number: number;
  marked: boolean;
  rest: string;
}

/** From 1 and by ones, with few rows left out. Bearings 6204, 6205 and 6206 count too, but not so. */
function countsTheRows(run: readonly Member[], isUnnumberedRow: (at: number) => boolean): boolean {
  let breaks = 0;
  run.slice(1).forEach(({ at, number }, index) => {
    const before = run[index]!;
    if (![1, at - before.at].includes(number - before.number)) breaks++;
    for (let between = before.at + 1; between < at; between++)
      if (isUnnumberedRow(between)) breaks++;
  });
  return run[0]!.number === 1 && breaks * 2 < run.length - 1;
}

/** For each line that starts with its place in a list, the rest of it. */
export function serialNumbers(
  lines: readonly string[],
  hasQuantity: (rest: string) => boolean,
): Map<number, Numbered> {
  const runs: Member[][] = [];
  lines.forEach((line, at) => {
    const [, digits, mark, rest = ''] = LEADING.exec(line) ?? [];
    if (!digits) return;
    const item = { at, number: Number(digits), marked: Boolean(mark), rest };
    const step = item.number - (runs.at(-1)?.at(-1)?.number ?? NaN);
    if (step >= 1 && step <= LONGEST_STEP) runs.at(-1)!.push(item);
    else runs.push([item]);
  });

  const isUnnumberedRow = (at: number): boolean =>
    !/^\d/.test(lines[at]!) && hasQuantity(lines[at]!);
  const found = new Map<number, Numbered>();
  for (const run of runs) {
    const proves = run.filter(({ marked, rest }) => marked || hasQuantity(rest)).length;
    const countsFromOne = run.every(({ number }, index) => number === index + 1);
    if (run.length < 2 || (proves === 0 && !countsFromOne)) continue;
    const certain = proves * 2 >= run.length && countsTheRows(run, isUnnumberedRow);
    for (const { at, rest, marked } of run) found.set(at, { rest, certain: certain || marked });
  }
  return found;
}
