import type { ReactNode, Ref } from 'react';
import { Stack } from '../ui/index.ts';
import styles from './columns.module.css';

interface ColumnsProps {
  ref?: Ref<HTMLDivElement>;
  side: ReactNode;
  /** Tab comes to the summary before the work, which may be thousands of lines. */
  sideFirst?: boolean;
  children: ReactNode;
}

/** A page's work, with its summary beside it, or below it in a narrow window. */
export function Columns({ ref, side, sideFirst, children }: ColumnsProps): ReactNode {
  const summary = <Stack className={styles.side}>{side}</Stack>;
  return (
    <div ref={ref} className={styles.columns}>
      {sideFirst && summary}
      <Stack>{children}</Stack>
      {!sideFirst && summary}
    </div>
  );
}
