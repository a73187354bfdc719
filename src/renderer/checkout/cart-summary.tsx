import type { ReactNode } from 'react';
import { SUMMARY_PRODUCTS, type CartTotals } from '../../domain/cart.ts';
import { formatCount, formatRupees, sumOf } from '../../domain/money.ts';
import { Muted, Panel, Stack } from '../ui/index.ts';
import { Amounts, type Amount } from './amounts.tsx';

/** One row a product, with all its sizes. A long cart's last products share a row. */
function productRows({ leading, listedCount, total }: CartTotals): Amount[] {
  const rows = leading.map((product) => ({ label: product.name, amount: product.total }));
  if (listedCount <= SUMMARY_PRODUCTS) return rows;
  const named = rows.slice(0, -1);
  const label = `${formatCount(listedCount - named.length)} more products`;
  return [...named, { label, amount: total - sumOf(named, (row) => row.amount) }];
}

/** `children` are the step's buttons. */
export function CartSummary({
  cart,
  children,
}: {
  cart: CartTotals;
  children: ReactNode;
}): ReactNode {
  const saving = cart.mrpTotal - cart.total;
  return (
    <Panel title="Price Summary">
      <Stack gap={3}>
        <Amounts
          label="Price Summary"
          rows={[...productRows(cart), { label: 'Total', amount: cart.total, sum: true }]}
        />
        <Muted>Includes GST.{saving > 0 && ` You save ${formatRupees(saving)} on MRP.`}</Muted>
        {children}
      </Stack>
    </Panel>
  );
}
