import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../domain/money.ts';
import type { ReviewedRow } from '../../domain/quick-order.ts';
import { Button, Notice } from '../ui/index.ts';
import { changeRows } from './draft.ts';
import styles from './quick-order-page.module.css';

interface SureRowsProps {
  rows: readonly ReviewedRow[];
  /** The rows are those of the list as it was before the last change. */
  isOutdated: boolean;
  onConfirmed: () => void;
}

export function SureRows({ rows, isOutdated, onConfirmed }: SureRowsProps): ReactNode {
  const sure = rows.filter((row) => row.outcome === 'unconfirmed' && row.sure);
  if (sure.length === 0) return null;
  function confirm(): void {
    changeRows(sure.map(({ row, product }) => [row, { chosenKey: product!.key }]));
    onConfirmed();
  }
  return (
    <div className={styles.sure}>
      <Notice
        action={
          <Button size="sm" variant="primary" icon={CheckCheck} busy={isOutdated} onClick={confirm}>
            Confirm {countOf(sure.length, 'sure row')}
          </Button>
        }
      >
        Sure means that one product fits the row's words, and nothing in them speaks against it.
      </Notice>
    </div>
  );
}
