import type { ReactNode } from 'react';
import { formatRupees, type Paise } from '../../domain/money.ts';
import { Table } from '../ui/index.ts';
import styles from './totals.module.css';

/** One row of amounts, by their titles. */
export function Totals({ label, of }: { label: string; of: Record<string, Paise> }): ReactNode {
  return (
    <div className={styles.totals}>
      <Table label={label} dense>
        <thead>
          <tr>
            {Object.keys(of).map((title) => (
              <th key={title} scope="col" data-numeric>
                {title}
              </th>
            ))}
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
