import type { ReactNode } from 'react';
import { formatRupees, type Paise } from '../../domain/money.ts';
import { Headings, Table } from '../ui/index.ts';
import styles from './totals.module.css';

/** One row of amounts, by their titles. */
export function Totals({ label, of }: { label: string; of: Record<string, Paise> }): ReactNode {
  return (
    <div className={styles.totals}>
      <Table label={label} dense>
        <thead>
          <tr>
            <Headings numeric titles={Object.keys(of)} />
          </tr>
        </thead>
        <tbody>
          <tr>
            {Object.entries(of).map(([title, amount]) => (
              <td key={title} data-numeric>
                {formatRupees(amount)}
              </td>
            ))}
          </tr>
        </tbody>
      </Table>
    </div>
  );
}
