import type { ReactNode } from 'react';
import type { TaxSplit } from '../../domain/gst.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import type { Pricing } from '../../domain/pricing.ts';
import { sellerName } from '../../domain/product.ts';
import { stateName, stateTaxLabel } from '../../domain/states.ts';
import { Muted, Panel, Table } from '../ui/index.ts';

export function GstPanel({ pricing }: { pricing: Pricing }): ReactNode {
  const { orders, totals, placeOfSupply } = pricing;
  const parts: [keyof TaxSplit, string][] = [
    ['taxable', 'Taxable'],
    ['cgst', 'CGST'],
    ['sgst', stateTaxLabel(placeOfSupply)],
    ['igst', 'IGST'],
    ['unsplit', 'GST unknown'],
    ['total', 'Total'],
  ];
  const columns = parts.filter(([part]) => totals[part] > 0);
  const cells = (split: TaxSplit): ReactNode =>
    columns.map(([part]) => (
      <td key={part} data-numeric>
        {split[part] > 0 ? formatRupees(split[part]) : '–'}
      </td>
    ));

  return (
    <Panel
      flush
      title="GST by seller"
      description={`Place of supply: ${stateName(placeOfSupply)}. This checkout makes ${countOf(orders.length, 'order')}, one for each seller.`}
    >
      <Table label="GST by seller">
        <thead>
          <tr>
            <th scope="col">Seller</th>
            {columns.map(([part, label]) => (
              <th key={part} scope="col" data-numeric>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {orders.map(({ seller, lines, totals: split }) => (
            <tr key={seller.id}>
              <th scope="row">
                <div>{sellerName(seller)}</div>
                <Muted>
                  {seller.state ? stateName(seller.state) : 'State unknown'} ·{' '}
                  {countOf(lines.length, 'line')}
                </Muted>
              </th>
              {cells(split)}
            </tr>
          ))}
        </tbody>
        {orders.length > 1 && (
          <tfoot>
            <tr>
              <th scope="row">All sellers</th>
              {cells(totals)}
            </tr>
          </tfoot>
        )}
      </Table>
    </Panel>
  );
}
