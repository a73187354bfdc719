import type { ReactNode } from 'react';
import { formatRupees } from '../../domain/money.ts';
import { sellerName } from '../../domain/product.ts';
import type { Split } from '../../domain/quotes/comparison.ts';
import { Table } from '../ui/index.ts';

const AMOUNTS = [
  ['freight', 'Freight, before GST'],
  ['withCredit', 'With input credit'],
  ['withoutCredit', 'To pay'],
] as const;

function amountCells(cost: Split['total']): ReactNode {
  return AMOUNTS.map(([part]) => (
    <td key={part} data-numeric>
      {formatRupees(cost[part])}
    </td>
  ));
}

export function SplitTable({ split, label }: { split: Split; label: string }): ReactNode {
  return (
    <Table label={label} dense>
      <thead>
        <tr>
          <th scope="col">{label}</th>
          <th scope="col">Lines</th>
          {AMOUNTS.map(([part, title]) => (
            <th key={part} scope="col" data-numeric>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {split.sellers.map((share) => (
          <tr key={share.seller.id}>
            <th scope="row" data-name>
              {sellerName(share.seller)}
            </th>
            <td>{share.lines.map((line) => line + 1).join(', ')}</td>
            {amountCells(share)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            Total
          </th>
          {amountCells(split.total)}
        </tr>
      </tfoot>
    </Table>
  );
}
