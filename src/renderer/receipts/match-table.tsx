import type { ReactNode } from 'react';
import { formatCount } from '../../domain/money.ts';
import { isGoods, type Order } from '../../domain/order.ts';
import { differenceOf, matchLines, type Match } from '../../domain/receipt.ts';
import { lineName } from '../orders/labels.ts';
import { Badge, Row, Table, type Tone } from '../ui/index.ts';
import { usePaging } from '../ui/paging.tsx';

function Marks({ match }: { match: Match }): ReactNode {
  const fault: Tone = differenceOf(match) > 0 ? 'danger' : 'neutral';
  const marks: [number, string, Tone][] = [
    [match.short, 'short', fault],
    [match.damaged, 'damaged', fault],
    [match.madeGood, 'refunded or replaced', 'neutral'],
    [
      match.givenBack,
      match.short + match.damaged > 0 ? 'others refunded or replaced' : 'refunded or replaced',
      'neutral',
    ],
    [match.uncounted, 'not counted', 'warning'],
    [match.ordered - match.invoiced, 'not invoiced', 'warning'],
  ];
  const shown = marks.filter(([quantity]) => quantity > 0);
  if (shown.length === 0) return <Badge tone="success">Matches</Badge>;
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
export function MatchTable({ order }: { order: Order }): ReactNode {
  const rows = matchLines(order)
    .map((match, line) => ({ match, line }))
    .filter(({ line }) => isGoods(order.lines[line]!))
    .sort((a, b) => Math.sign(differenceOf(b.match)) - Math.sign(differenceOf(a.match)));
  const { shown, pages } = usePaging(rows, 25);
  return (
    <>
      <Table label="Ordered, received and invoiced">
        <thead>
          <tr>
            <th scope="col">Product</th>
            {['Ordered', 'Received', 'Invoiced'].map((heading) => (
              <th key={heading} scope="col" data-numeric>
                {heading}
              </th>
            ))}
            <th scope="col">Difference</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ match, line }) => (
            <tr key={line}>
              <td>{lineName(order.lines[line])}</td>
              {(['ordered', 'received', 'invoiced'] as const).map((part) => (
                <td key={part} data-numeric>
                  {formatCount(match[part])}
                </td>
              ))}
              <td>
                <Marks match={match} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {pages}
    </>
  );
}
