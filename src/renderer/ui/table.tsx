import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './table.module.css';

interface TableProps extends ComponentProps<'table'> {
  label: string;
  dense?: boolean;
}

/** Takes plain `thead`, `tbody` and `tfoot`. A cell with `data-numeric` is set to the right. */
export function Table({ label, dense, className, ...rest }: TableProps): ReactNode {
  return (
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table
        aria-label={label}
        className={clsx(styles.table, dense && styles.dense, className)}
        {...rest}
      />
    </div>
  );
}

/** A run of column headings. `numeric` aligns them with figures. */
export function Headings({
  titles,
  numeric,
}: {
  titles: readonly string[];
  numeric?: true;
}): ReactNode {
  return titles.map((title) => (
    <th key={title} scope="col" data-numeric={numeric}>
      {title}
    </th>
  ));
}
