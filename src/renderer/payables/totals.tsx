import type { ReactNode } from 'react';
import { formatRupees, type Paise } from '../../domain/money.ts';
import { Table } from '../ui/index.ts';
import styles from './totals.module.css';

/** Amounts under their titles, side by side on as many lines as they need. */
export function Totals({ label, of }: { label: string; of: Record<string, Paise> }): ReactNode {
  return (
    <div className={styles.totals}>
      <Table label={label} dense>
        <tbody>
          {Object.entries(of).map(([title, amount]) => (
            <tr key={title}>
              <th scope="row" data-numeric>
                {title}
              </th>
              <td data-numeric>{formatRupees(amount)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
