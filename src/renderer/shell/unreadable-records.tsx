import type { ReactNode } from 'react';
import { countOf, formatCount } from '../../domain/money.ts';
import { useDesk } from '../app/desk.ts';
import { Notice } from '../ui/index.ts';
import styles from './shell.module.css';

const MOST_SHOWN = 50;
const MOST_OPEN = 3;

/** Stands above the buyer's own pages, whose lists and totals leave these out. */
export function UnreadableRecords(): ReactNode {
  const faults = useDesk('app.unreadableRecords').data ?? [];
  if (faults.length === 0) return null;
  return (
    <div className={styles.warnings}>
      <Notice
        tone="warning"
        title={`${countOf(faults.length, 'record')} could not be read in full`}
      >
        <details open={faults.length <= MOST_OPEN}>
          <summary>
            Lists, totals and exports leave out what cannot be read. Ask the marketplace to correct
            it.
          </summary>
          <ul>
            {faults.slice(0, MOST_SHOWN).map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
            {faults.length > MOST_SHOWN && (
              <li>And {formatCount(faults.length - MOST_SHOWN)} more.</li>
            )}
          </ul>
        </details>
      </Notice>
    </div>
  );
}
