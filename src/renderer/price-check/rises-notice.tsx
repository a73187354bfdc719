import type { ReactNode } from 'react';
import { countOf, formatRupees, sumOf } from '../../domain/money.ts';
import type { OrderLine } from '../../domain/order.ts';
import { riseOver, type LastPaid } from '../../domain/price-check.ts';
import { Notice } from '../ui/index.ts';

const NAMED = 3;

interface RisesProps {
  lines: readonly OrderLine[];
  paid: ReadonlyMap<string, LastPaid>;
}

/** The lines are in pages, and a rise on a later one must not be missed. */
export function RisesNotice({ lines, paid }: RisesProps): ReactNode {
  const rises = lines
    .flatMap(({ productKey, name, unitPrice, quantity }) => {
      const last = paid.get(productKey);
      const rise = riseOver(last, unitPrice);
      return rise ? { name, rise, extra: (unitPrice - last!.price) * quantity } : [];
    })
    .sort((a, b) => b.extra - a.extra);
  if (rises.length === 0) return null;
  const extra = formatRupees(sumOf(rises, (each) => each.extra));
  const named = rises.slice(0, NAMED).map(({ name, rise }) => `${name} is up ${rise}.`);
  return (
    <Notice
      tone="warning"
      title={`${extra} more than the company last paid, on ${countOf(rises.length, 'line')}`}
    >
      {named.join(' ')} {rises.length > NAMED && 'The others are marked below.'}
    </Notice>
  );
}
