import type { ReactNode } from 'react';
import type { LoadedMonth } from '../../domain/api/gstr2b.ts';
import { MATCH_STATUSES, type MatchStatus } from '../../domain/gstr2b/outcome.ts';
import { countOf, formatRupees, sumOf } from '../../domain/money.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useTableView } from '../tables/index.ts';
import { Notice, Row, Tabs } from '../ui/index.ts';
import { DocumentsTable } from './documents-table.tsx';
import styles from './gstr2b.module.css';
import { RegisterControls } from './register-controls.tsx';
import { SuppliersTable } from './suppliers-table.tsx';

const TABS = { all: 'All', ...MATCH_STATUSES, suppliers: 'By supplier' };
const STATUSES = Object.keys(MATCH_STATUSES) as MatchStatus[];
const NOTES_SHOWN = 8;

interface MonthMatchProps {
  month: LoadedMonth;
  picker: ReactNode;
  /** Null when a register has been loaded. */
  onFault(error: Error | null): void;
}

export function MonthMatch({ month, picker, onFault }: MonthMatchProps): ReactNode {
  const view = useTableView('-atRisk');
  const shown = view.choice('show', TABS) ?? 'all';
  return (
    <Loaded query={useDesk('gstr2b.summary', month)}>
      {({ counts, atRisk, suppliers, notes, register }) => (
        <>
          <Row justify="space-between" gap={4}>
            <Row gap={4}>
              {picker}
              <RegisterControls gstin={month.gstin} register={register} onFault={onFault} />
            </Row>
            <p className={styles.risk}>
              Input credit at risk <strong>{formatRupees(atRisk)}</strong>
            </p>
          </Row>
          {notes.length > 0 && (
            <Notice tone="warning">
              {notes.slice(0, NOTES_SHOWN).map((note, at) => (
                <p key={at}>{note}</p>
              ))}
              {notes.length > NOTES_SHOWN && (
                <p>And {countOf(notes.length - NOTES_SHOWN, 'further note')}.</p>
              )}
            </Notice>
          )}
          <Tabs
            label="Documents to show"
            tabs={[
              { value: 'all', label: TABS.all, count: sumOf(STATUSES, (each) => counts[each]) },
              ...STATUSES.map((value) => ({ value, label: TABS[value], count: counts[value] })),
              { value: 'suppliers', label: TABS.suppliers, count: suppliers.length },
            ]}
            value={shown}
            onChange={(show) => view.set({ show, ...(show === 'suppliers' && { supplier: '' }) })}
          >
            {shown === 'suppliers' ? (
              <SuppliersTable view={view} month={month} suppliers={suppliers} />
            ) : (
              <DocumentsTable
                view={view}
                month={month}
                suppliers={suppliers}
                status={shown === 'all' ? undefined : shown}
              />
            )}
          </Tabs>
        </>
      )}
    </Loaded>
  );
}
