import type { ReactNode } from 'react';
import { formatDay, openLines } from '../../../domain/delivery-dates.ts';
import { countOf, formatCount, formatRupees } from '../../../domain/money.ts';
import { taxCodeText, type Order } from '../../../domain/order.ts';
import { documentReason } from '../../../domain/price-ladder.ts';
import { unshippedItems } from '../../../domain/settlement.ts';
import { lineName } from '../../orders/labels.ts';
import { Headings, Muted, Panel, Table } from '../../ui/index.ts';

export function LinesPanel({ order }: { order: Order }): ReactNode {
  const left = new Map(unshippedItems(order).map(({ line, quantity }) => [line, quantity]));
  const promised = new Map(openLines(order).map((open) => [open.line, open.promised]));
  return (
    <Panel flush title={countOf(order.lines.length, 'line')}>
      <Table label="Lines">
        <thead>
          <tr>
            <th scope="col">Product</th>
            <Headings numeric titles={['Ordered', 'Shipped', 'Price', 'Total']} />
          </tr>
        </thead>
        <tbody>
          {order.lines.map((line, at) => {
            const day = promised.get(at);
            const details = [
              line.productId,
              taxCodeText(line),
              line.gstRate !== null && `GST ${line.gstRate}%`,
              line.requiredBy && `Required by ${formatDay(line.requiredBy)}`,
              day && `Deliver by ${formatDay(day)}`,
            ];
            return (
              <tr key={at}>
                <td>
                  <div>{lineName(line)}</div>
                  <Muted>{details.filter(Boolean).join(' · ')}</Muted>
                </td>
                <td data-numeric>{line.quantity > 0 ? formatCount(line.quantity) : 'Struck'}</td>
                <td data-numeric>{formatCount(line.quantity - (left.get(at) ?? 0))}</td>
                <td data-numeric>
                  {formatRupees(line.unitPrice)}
                  {line.priceSource && (
                    <div>
                      <Muted>{documentReason(line.priceSource)}</Muted>
                    </div>
                  )}
                </td>
                <td data-numeric>{formatRupees(line.total)}</td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Panel>
  );
}
