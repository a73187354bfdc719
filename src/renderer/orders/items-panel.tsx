import { useState, type ReactNode } from 'react';
import { formatDay } from '../../domain/delivery-dates.ts';
import { gstOf } from '../../domain/gst.ts';
import { itemCodeOf } from '../../domain/items.ts';
import { countOf, formatCount, formatRupees } from '../../domain/money.ts';
import { isGoods, taxCodeText, type Order, type OrderLine } from '../../domain/order.ts';
import type { LastPaid } from '../../domain/price-check.ts';
import { useDesk } from '../app/desk.ts';
import { LineIndents } from '../indents/line-indents.tsx';
import { PriceCheck } from '../price-check/last-paid.tsx';
import { PriceReason } from '../price-check/price-reason.tsx';
import { Headings, Muted, Pagination, Panel, Table } from '../ui/index.ts';
import { OrderedProduct } from './ordered-product.tsx';

const PAGE_SIZE = 50;

interface ItemsProps {
  order: Pick<Order, 'lines'>;
  /** By product key, for lines that are to be held against it. */
  paid?: ReadonlyMap<string, LastPaid>;
  /** Stands in for a line's quantity. */
  control?: (line: OrderLine) => ReactNode;
}

export function ItemsPanel({ order: { lines }, paid, control }: ItemsProps): ReactNode {
  const [page, setPage] = useState(1);
  const first = (page - 1) * PAGE_SIZE;
  const shown = lines.slice(first, first + PAGE_SIZE);
  const codes = useDesk('items.codes', { productKeys: shown.map((line) => line.productKey) }).data;
  const ownCode = (line: OrderLine): string | null => {
    const code = itemCodeOf(codes ?? {}, line);
    return code && `Our code ${code}`;
  };
  return (
    <Panel
      flush
      title={`${countOf(lines.filter(isGoods).length, 'item')}${lines.every(isGoods) ? '' : ' and freight'}`}
      actions={
        <Pagination
          page={page}
          pageCount={Math.ceil(lines.length / PAGE_SIZE)}
          onChange={setPage}
        />
      }
    >
      <Table label="Items">
        <thead>
          <tr>
            <th scope="col">Product</th>
            <Headings numeric titles={['Qty', 'Price', 'GST included', 'Total']} />
          </tr>
        </thead>
        <tbody>
          {shown.map((line, index) => (
            <tr key={first + index}>
              <td>
                <OrderedProduct
                  line={line}
                  details={[
                    line.productId,
                    ownCode(line),
                    line.size && `Size ${line.size}`,
                    line.beforeGst === undefined
                      ? null
                      : `${formatRupees(line.beforeGst)} before GST`,
                    taxCodeText(line),
                    line.requiredBy ? `Required by ${formatDay(line.requiredBy)}` : null,
                  ]}
                >
                  <LineIndents line={line} />
                  <PriceCheck paid={paid?.get(line.productKey)} price={line.unitPrice} />
                </OrderedProduct>
              </td>
              <td data-numeric>{control ? control(line) : formatCount(line.quantity)}</td>
              <td data-numeric>
                {formatRupees(line.unitPrice)}
                <PriceReason source={line.priceSource} />
              </td>
              <td data-numeric>
                <div>{line.unsplit > 0 ? 'Unknown' : formatRupees(gstOf(line))}</div>
                {line.gstRate !== null && <Muted>{line.gstRate}%</Muted>}
              </td>
              <td data-numeric>
                <strong>{formatRupees(line.total)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
