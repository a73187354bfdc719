import type { ReactNode } from 'react';
import type { Figure, SpendOverview } from '../../domain/api/finance.ts';
import { countOf, formatRupees, type Paise } from '../../domain/money.ts';
import type { Measure } from '../../domain/spend/report.ts';
import { Muted } from '../ui/index.ts';
import { MEASURE_LABELS } from './labels.ts';
import styles from './spend.module.css';
import type { SpendView } from './use-spend-view.ts';

interface TileProps {
  measure: Figure['measure'];
  amount: Paise;
  meaning: string;
  view: SpendView;
}

export function Tile({ measure, amount, meaning, view }: TileProps): ReactNode {
  return (
    <button type="button" className={styles.tile} onClick={() => view.openFigure(measure)}>
      <span>{MEASURE_LABELS[measure]}</span>
      <strong>{formatRupees(amount)}</strong>
      <Muted>{meaning}</Muted>
    </button>
  );
}

export function Totals({ report, view }: { report: SpendOverview; view: SpendView }): ReactNode {
  const { totals } = report;
  const tiles: [Measure, string][] = [
    ['total', `${countOf(totals.orders, 'order')}, with GST`],
    ['invoiced', 'Billed, less credit notes'],
    ['committed', 'Ordered, not yet billed'],
    ['refunded', 'Taken off Invoiced'],
    ['gst', 'Included in the total'],
    ['savings', 'MRP less your price'],
  ];
  return (
    <div className={styles.tiles}>
      {tiles.map(([measure, meaning]) => (
        <Tile
          key={measure}
          measure={measure}
          meaning={meaning}
          view={view}
          amount={totals[measure]}
        />
      ))}
    </div>
  );
}

export function LeftOut({ report: { leftOut } }: { report: SpendOverview }): ReactNode {
  const parts = [
    leftOut.cancelled > 0 && countOf(leftOut.cancelled, 'cancelled order'),
    leftOut.unsent > 0 &&
      `${countOf(leftOut.unsent, 'order')} that the marketplace does not have yet`,
    leftOut.legacy > 0 &&
      `${countOf(leftOut.legacy, 'order')} from the web storefront, which recorded no prices`,
  ].filter(Boolean);
  return parts.length > 0 && <Muted>Not counted: {parts.join('; ')}.</Muted>;
}
