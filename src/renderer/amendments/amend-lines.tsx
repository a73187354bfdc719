import { useState, type ReactNode } from 'react';
import type { Changes } from '../../domain/amendments/amendment.ts';
import { lineTitle } from '../../domain/amendments/revise.ts';
import { parseIsoDate } from '../../domain/dates.ts';
import { LIMITS } from '../../domain/limits.ts';
import { formatCount, formatRupees } from '../../domain/money.ts';
import type { OrderLine } from '../../domain/order.ts';
import { lineName } from '../orders/labels.ts';
import { PriceReason } from '../price-check/price-reason.tsx';
import { DateField, Pagination, Table, TextField } from '../ui/index.ts';
import { readTypedQuantity } from '../ui/typed-quantity.ts';
import styles from './amendments.module.css';

const PAGE_SIZE = 20;

/** As typed, by the line's place. Only lines that were touched are here. */
export type TypedLines = Record<number, { quantity: string; requiredBy: string }>;

/** An empty box strikes no line: that takes a 0. */
function quantityOf(text: string): ReturnType<typeof readTypedQuantity> {
  return text.trim() === ''
    ? { problem: 'Enter a number.' }
    : readTypedQuantity(text, 0, LIMITS.quantity);
}

export function readTypedLines(
  lines: readonly OrderLine[],
  typed: TypedLines,
): { changes: Changes['lines']; problems: string[] } {
  const problems: string[] = [];
  const changes = Object.entries(typed).flatMap(([place, { quantity, requiredBy }]) => {
    const [line, read, day] = [Number(place), quantityOf(quantity), requiredBy.trim() || null];
    if ('quantity' in read && (day === null || parseIsoDate(day) !== null))
      return { line, quantity: read.quantity, requiredBy: day };
    const problem = 'problem' in read ? read.problem : 'Enter a date as DD/MM/YYYY.';
    problems.push(`${lineTitle(lines[line]!, line)}: ${problem}`);
    return [];
  });
  return { changes, problems };
}

interface AmendLinesProps {
  lines: readonly OrderLine[];
  /** As what is typed would leave them. */
  revised: readonly OrderLine[];
  typed: TypedLines;
  onChange: (typed: TypedLines) => void;
}

export function AmendLines({ lines, revised, typed, onChange }: AmendLinesProps): ReactNode {
  const [page, setPage] = useState(1);
  const first = (page - 1) * PAGE_SIZE;
  return (
    <>
      <Table label="Lines to amend">
        <thead>
          <tr>
            <th scope="col">Product</th>
            <th scope="col" data-numeric>
              Price
            </th>
            <th scope="col" data-numeric>
              Ordered
            </th>
            <th scope="col">New quantity</th>
            <th scope="col">Required by</th>
          </tr>
        </thead>
        <tbody>
          {lines.slice(first, first + PAGE_SIZE).map((line, index) => {
            const at = first + index;
            const values = typed[at] ?? {
              quantity: String(line.quantity),
              requiredBy: line.requiredBy ?? '',
            };
            const read = quantityOf(values.quantity);
            const set = (change: Partial<typeof values>): void =>
              onChange({ ...typed, [at]: { ...values, ...change } });
            return (
              <tr key={at}>
                <td data-name>
                  {at + 1}. {lineName(line)}
                </td>
                <td data-numeric>
                  {formatRupees(revised[at]!.unitPrice)}
                  <PriceReason source={revised[at]!.priceSource} />
                </td>
                <td data-numeric>{formatCount(line.quantity)}</td>
                <td>
                  <TextField
                    hideLabel
                    label={`New quantity of line ${at + 1}`}
                    className={styles.quantity}
                    inputMode="numeric"
                    autoComplete="off"
                    value={values.quantity}
                    error={'problem' in read ? read.problem : null}
                    onChange={({ target }) => set({ quantity: target.value })}
                  />
                </td>
                <td className={styles.day}>
                  <DateField
                    hideLabel
                    label={`Line ${at + 1} required by`}
                    value={values.requiredBy}
                    onChange={(requiredBy) => set({ requiredBy })}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      <Pagination page={page} pageCount={Math.ceil(lines.length / PAGE_SIZE)} onChange={setPage} />
    </>
  );
}
