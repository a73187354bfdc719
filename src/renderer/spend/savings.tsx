import type { ReactNode } from 'react';
import { AGAINST_LAST_PAID, type SpendOverview } from '../../domain/api/finance.ts';
import type { Saving } from '../../domain/spend/savings.ts';
import styles from './spend.module.css';
import { Tile } from './totals.tsx';
import type { SpendView } from './use-spend-view.ts';

const SOURCES: [Saving, string][] = [
  ['savedByBreak', 'Off the price for one'],
  ['savedByContract', 'Off the catalogue price'],
  ['savedByQuote', 'Off the catalogue, less freight'],
  ['savedByBasket', 'Off the offers replaced'],
];

export function Savings({ report, view }: { report: SpendOverview; view: SpendView }): ReactNode {
  const { totals, againstLastPaid } = report;
  return (
    <div role="group" aria-label="Savings" className={`${styles.tiles} ${styles.savings}`}>
      {SOURCES.map(([measure, meaning]) => (
        <Tile
          key={measure}
          measure={measure}
          meaning={meaning}
          view={view}
          amount={totals[measure]}
        />
      ))}
      <Tile
        measure={AGAINST_LAST_PAID}
        amount={againstLastPaid}
        meaning={againstLastPaid < 0 ? 'Prices rose on the whole' : 'Not added to the others'}
        view={view}
      />
    </div>
  );
}
