import type { ReactNode } from 'react';
import { formatCount } from '../../domain/money.ts';
import { isGoods, type Order } from '../../domain/order.ts';
import { differenceOf, receivedLines, type ReceivedLine } from '../../domain/receipt.ts';
import { lineName } from '../orders/labels.ts';
import { Badge, Headings, Row, Table, type Tone } from '../ui/index.ts';
import { usePaging } from '../ui/paging.tsx';

function Marks({ counts }: { counts: ReceivedLine }): ReactNode {
  const fault: Tone = differenceOf(counts) > 0 ? 'danger' : 'neutral';
  const marks: [number, string, Tone][] = [
    [counts.short, 'short', fault],
    [counts.damaged, 'damaged', fault],
    [counts.madeGood, 'refunded or replaced', 'neutral'],
    [
      counts.givenBack,
      counts.short + counts.damaged > 0 ? 'others refunded or replaced' : 'refunded or replaced',
      'neutral',
    ],
    [counts.uncounted, 'not counted', 'warning'],
    [counts.ordered - counts.shipped, 'not shipped', 'warning'],
  ];
  const shown = marks.filter(([quantity]) => quantity > 0);
  if (shown.length === 0) return <Badge tone="success">All received</Badge>;
  return (
    <Row gap={1}>
      {shown.map(([quantity, what, tone]) => (
        <Badge key={what} tone={tone}>
          {formatCount(quantity)} {what}
        </Badge>
      ))}
    </Row>
  );
}

/** Lines with a difference come first. */
export function ReceivedTable({ order }: { order: Order }): ReactNode {
  const rows = receivedLines(order)
    .map((counts, line) => ({ counts, line }))
    .filter(({ line }) => isGoods(order.lines[line]!))
    .sort((a, b) => Math.sign(differenceOf(b.counts)) - Math.sign(differenceOf(a.counts)));
  const { shown, pages } = usePaging(rows, 25);
  return (
    <>
      <Table label="Ordered, shipped and received">
        <thead>
          <tr>
            <th scope="col">Product</th>
            <Headings numeric titles={['Ordered', 'Shipped', 'Received']} />
            <th scope="col">Difference</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ counts, line }) => (
            <tr key={line}>
              <td>{lineName(order.lines[line])}</td>
              {(['ordered', 'shipped', 'received'] as const).map((part) => (
                <td key={part} data-numeric>
                  {formatCount(counts[part])}
                </td>
              ))}
              <td>
                <Marks counts={counts} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {pages}
    </>
  );
}
