// Reads the values of the options of `operator orders`.
import { InvalidArgumentError } from 'commander';
import { parseIsoDate } from '../../domain/dates.ts';
import type { LineQuantity } from '../../domain/order-entries.ts';

export function date(text: string): string {
  const dayFirst = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4})$/.exec(text);
  const iso =
    dayFirst
      ?.slice(1)
      .reverse()
      .map((part) => part.padStart(2, '0'))
      .join('-') ?? text;
  if (parseIsoDate(iso) === null) throw new InvalidArgumentError('Give a date such as 25/12/2026.');
  return iso;
}

export function lineNumber(text: string, earlier: number[] = []): number[] {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a line's number, such as 2.");
  return [...earlier, Number(text) - 1];
}

export function lineQuantity(text: string, earlier: LineQuantity[] = []): LineQuantity[] {
  const match = /^([1-9]\d*)=([1-9]\d*)$/.exec(text);
  if (!match) throw new InvalidArgumentError("Give a line's number and a quantity, such as 2=10.");
  return [...earlier, { line: Number(match[1]) - 1, quantity: Number(match[2]) }];
}
