import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Entry, ReviewedRow } from '../../domain/quick-order.ts';
import { Pagination, Table } from '../ui/index.ts';
import { useLastPaid } from '../price-check/last-paid.tsx';
import { CandidateDialog } from './candidate-dialog.tsx';
import { DetailsDialog } from './details-dialog.tsx';
import { changeRows, useDraft } from './draft.ts';
import type { CellField, GridControl } from './grid-cell.tsx';
import { GridRow } from './grid-row.tsx';
import styles from './grid.module.css';
import type { NextQuestion } from './use-next-question.ts';

const PAGE_SIZE = 50;

interface GridProps {
  /** The numbers of the rows to show; null for all. */
  only: ReadonlySet<number> | null;
  reviewed: ReadonlyMap<number, ReviewedRow>;
  question: NextQuestion;
  onPaste: (text: string) => void;
}

function shownOf(rows: readonly Entry[], only: GridProps['only']): readonly Entry[] {
  return only ? rows.filter(({ row }) => only.has(row)) : rows;
}

export function Grid({ only, reviewed, question, onPaste }: GridProps): ReactNode {
  const rows = shownOf(
    useDraft((draft) => draft.rows),
    only,
  );
  const [askedPage, setPage] = useState(1);
  const [target, setTarget] = useState<{ row: number; field: CellField } | null>(null);
  const [choosing, setChoosing] = useState<Entry | null>(null);
  const [detailing, setDetailing] = useState<Entry | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  const pageCount = Math.ceil(rows.length / PAGE_SIZE);
  const { row: questionRow, decided, reached } = question;
  const questionPage = Math.floor(rows.findIndex(({ row }) => row === questionRow) / PAGE_SIZE) + 1;
  if (questionPage > 0 && questionPage !== askedPage) setPage(questionPage);
  const page = Math.min(askedPage, pageCount);
  const onPage = rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const keyOf = ({ row }: Entry): string => reviewed.get(row)?.product?.key ?? '';
  const paid = useLastPaid(onPage.map(keyOf).filter(Boolean));

  // After rendering, as the cell may be in a row that was just added, or on the next page.
  useEffect(() => {
    if (target)
      frame.current
        ?.querySelector<HTMLElement>(`[data-cell="${target.row} ${target.field}"]`)
        ?.focus();
  }, [target]);

  useEffect(() => {
    if (questionRow === null) return;
    const shown = frame.current?.querySelector(`[data-row="${questionRow}"]`);
    // A question without a button is answered by typing.
    const answer =
      shown?.querySelector<HTMLElement>('[data-remedies] button') ??
      shown?.querySelector<HTMLElement>('[aria-invalid]');
    answer?.focus();
    reached();
  }, [questionRow, reached]);

  const grid = useMemo<GridControl>(
    () => ({
      focus(row, field, step = 0) {
        const now = shownOf(useDraft.getState().rows, only);
        const index = now.findIndex((entry) => entry.row === row) + step;
        if (!now[index]) return;
        setPage(Math.floor(index / PAGE_SIZE) + 1);
        setTarget({ row: now[index].row, field });
      },
      decided,
      paste: onPaste,
      chooseFor: setChoosing,
      changeDetails: setDetailing,
    }),
    [only, decided, onPaste],
  );

  return (
    <div ref={frame} className={styles.frame}>
      <Table dense label="Rows of the list" className={styles.grid}>
        <thead>
          <tr>
            <th data-numeric className={styles.number}>
              Row
            </th>
            <th className={styles.item}>SKU or description</th>
            <th className={styles.size}>Size</th>
            <th className={styles.quantity}>Quantity</th>
            <th>Product</th>
            <th className={styles.outcomes}>Outcome</th>
            <th data-numeric className={styles.amount}>
              Amount
            </th>
            <th className={styles.remove}>
              <span className="visually-hidden">Remove</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {onPage.map((entry) => (
            <GridRow
              key={entry.row}
              entry={entry}
              reviewed={reviewed.get(entry.row)}
              paid={paid.get(keyOf(entry))}
              grid={grid}
            />
          ))}
        </tbody>
      </Table>
      {pageCount > 1 && (
        <div className={styles.pages}>
          <Pagination
            page={page}
            pageCount={pageCount}
            onChange={(next) => {
              setPage(next);
              frame.current?.scrollIntoView();
            }}
          />
        </div>
      )}
      {detailing && (
        <DetailsDialog
          entry={detailing}
          isFaulty={reviewed.get(detailing.row)?.outcome === 'bad-detail'}
          onClose={() => setDetailing(null)}
          onSaved={() => {
            setDetailing(null);
            decided(detailing.row);
          }}
        />
      )}
      {choosing && (
        <CandidateDialog
          entry={choosing}
          onClose={() => setChoosing(null)}
          onChoose={(product) => {
            changeRows([[choosing.row, { chosenKey: product.key }]]);
            setChoosing(null);
            decided(choosing.row);
          }}
        />
      )}
    </div>
  );
}
