import type { ReactNode } from 'react';
import type { Column } from './columns.ts';
import styles from './work-table.module.css';

/** Cut short where the column ends: after one line, or three on a small screen. `text` is all of it. */
export function Clipped({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.clipped} title={text}>
      {children ?? text}
    </div>
  );
}

/** The last column, with links and buttons that keep a row low. */
export function actionsColumn<Row>(actions: (row: Row) => ReactNode): Column<Row> {
  return {
    id: 'actions',
    title: 'Actions',
    cell: (row) => <div className={styles.actions}>{actions(row)}</div>,
  };
}
