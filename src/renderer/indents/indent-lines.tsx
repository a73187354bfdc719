// The lines of an indent that is being written.
import type { ReactNode } from 'react';
import type { ListReading } from '../../domain/api/quick-order.ts';
import { lineId, type CartLine } from '../../domain/cart.ts';
import { askedWords, goodsName, type Asked } from '../../domain/indent.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import { QUOTED_MAIL, type Entry } from '../../domain/quick-order.ts';
import { FieldError, Muted, Notice, Table } from '../ui/index.ts';

const SKIPPED_SHOWN = 20;

export function askedIn({ item, description, size, quantity, note, ...entry }: Entry): Asked {
  const doubt = entry.productDoubt ?? entry.quantityDoubt;
  return { item, description, size, quantity, note, doubt };
}

export function problemOf({ item, quantity, doubt }: Asked): string | null {
  if (item === '') return 'Say what is needed.';
  return quantity === '' ? (doubt ?? 'Say how many are needed.') : null;
}

export function LinesTable({ cart, words }: { cart: CartLine[]; words: Asked[] }): ReactNode {
  return (
    <Table dense label="Lines of the indent">
      <thead>
        <tr>
          <th scope="col">What is needed</th>
          <th scope="col" data-numeric>
            Quantity
          </th>
        </tr>
      </thead>
      <tbody>
        {cart.map((line) => (
          <tr key={lineId(line)}>
            <td>
              {line.product && goodsName({ name: line.product.name, size: line.size })}
              <FieldError
                error={line.product ? null : 'No longer listed. Take it out of the cart.'}
              />
            </td>
            <td data-numeric>{formatCount(line.quantity)}</td>
          </tr>
        ))}
        {words.map((asked, at) => (
          <tr key={at}>
            <td>
              {askedWords(asked)} <Muted>{asked.note}</Muted>
              {problemOf(asked) ? (
                <FieldError error={problemOf(asked)} />
              ) : (
                <Muted> {asked.doubt}</Muted>
              )}
            </td>
            <td data-numeric>{asked.quantity}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function whySkipped(reason: string): string {
  if (reason === 'Sentence') return 'it reads as a sentence that asks for no goods';
  return `it was taken for ${reason === QUOTED_MAIL ? '' : 'a '}${reason.toLowerCase()}`;
}

/** What of the text makes no line. */
export function LeftOut({
  reading: { skipped, tables, notes },
}: {
  reading: ListReading;
}): ReactNode {
  const lines = [
    ...tables.flatMap(({ question }) => question ?? []),
    ...notes,
    ...skipped
      .slice(0, SKIPPED_SHOWN)
      .map(({ text, reason }) => `“${text}” was skipped: ${whySkipped(reason)}.`),
    ...(skipped.length > SKIPPED_SHOWN
      ? [countOf(skipped.length - SKIPPED_SHOWN, 'more line')]
      : []),
  ];
  if (lines.length === 0) return null;
  return (
    <Notice tone="warning" title="Not part of the indent">
      {lines.map((line, at) => (
        <div key={at}>{line}</div>
      ))}
    </Notice>
  );
}
