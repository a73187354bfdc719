import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TableQuery } from '../../domain/api/tables.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import { messageOf } from '../../domain/refusal.ts';
import { MOST_ROWS, type Paged } from '../../domain/tables.ts';
import { Button, EmptyState, Muted, Pagination, Row as Line, toast } from '../ui/index.ts';
import { pageInMemory, type Column } from './columns.ts';
import { ExportMenu } from './export-menu.tsx';
import { SearchFilter } from './filters.tsx';
import { Grid } from './grid.tsx';
import { SavedViews } from './saved-views.tsx';
import type { TableView } from './use-table-view.ts';
import styles from './work-table.module.css';

type Source<Row> =
  /** A short list, which is searched, sorted and paged here. */
  | { rows: readonly Row[] }
  /** The desk's answer to `view.query`, and the same call for an export or a selection of all. */
  | { paged: Paged<Row>; load(query: TableQuery): Promise<Paged<Row>> };

export interface TableProps<Row> {
  /** Names the table and its export. */
  label: string;
  view: TableView;
  columns: readonly Column<Row>[];
  rowId(row: Row): string;
  /** What the search looks at. */
  searchHint?: string;
  /** `ChoiceFilter`s and the like. The caller applies them. */
  filters?: ReactNode;
  /** Buttons for the selected rows. */
  actions?(selected: Row[], clear: () => void): ReactNode;
  /** Shown while there is nothing to list. */
  empty: ReactNode;
}

/** Every list of work: it searches, sorts, pages, selects and exports. */
export function WorkTable<Row extends object>(props: Source<Row> & TableProps<Row>): ReactNode {
  const { label, view, columns, rowId, searchHint = 'Search', filters, actions, empty } = props;
  const paged = 'rows' in props ? pageInMemory(props.rows, columns, view.query) : props.paged;
  const loadAll = async (): Promise<Row[]> => {
    const query = { ...view.query, page: 1, pageSize: MOST_ROWS };
    return ('rows' in props ? pageInMemory(props.rows, columns, query) : await props.load(query))
      .rows;
  };

  // A selection outlasts a turn of the page, but not a filter, which could hide a part of it.
  const [picked, setPicked] = useState({ within: view.narrowing, rows: new Map<string, Row>() });
  const current = new Map(
    ('rows' in props ? props.rows : paged.rows).map((row) => [rowId(row), row]),
  );
  const isWhole = 'rows' in props || paged.pageCount === 1;
  const selected = new Map(
    [...(picked.within === view.narrowing ? picked.rows : [])]
      .filter(([id]) => !isWhole || current.has(id))
      .map(([id, row]) => [id, current.get(id) ?? row]),
  );
  const select = (rows: Row[]): void =>
    setPicked({ within: view.narrowing, rows: new Map(rows.map((row) => [rowId(row), row])) });
  const selectAll = (): void =>
    void loadAll().then(select, (error) => toast.error(messageOf(error)));

  if (paged.total === 0 && !view.isNarrowed) return <div className={styles.frame}>{empty}</div>;
  return (
    <div className={styles.frame}>
      <div className={styles.filters}>
        <SearchFilter view={view} hint={searchHint} />
        {filters}
      </div>
      <div className={styles.bar}>
        <Line>
          <Muted role="status">
            {selected.size > 0
              ? `${formatCount(selected.size)} of ${formatCount(paged.total)} selected`
              : countOf(paged.total, 'row')}
          </Muted>
          {selected.size > 0 && selected.size < paged.total && (
            <Button size="sm" variant="ghost" onClick={selectAll}>
              Select all {formatCount(paged.total)}
            </Button>
          )}
          {selected.size > 0 && (
            <Button size="sm" variant="ghost" onClick={() => select([])}>
              Select none
            </Button>
          )}
          {view.isNarrowed && (
            <Button size="sm" variant="ghost" onClick={view.clear}>
              Clear filters
            </Button>
          )}
        </Line>
        <Line>
          {selected.size > 0 && actions?.([...selected.values()], () => select([]))}
          <SavedViews />
          {paged.total > 0 && (
            <ExportMenu
              title={label}
              label={selected.size > 0 ? 'Export selected' : 'Export'}
              columns={columns}
              rows={async () => (selected.size > 0 ? [...selected.values()] : loadAll())}
            />
          )}
        </Line>
      </div>
      {paged.total === 0 ? (
        <EmptyState icon={SearchX} title="Nothing matches">
          Try fewer words, or clear the filters.
        </EmptyState>
      ) : (
        <Grid
          label={label}
          view={view}
          columns={columns}
          rowId={rowId}
          rows={paged.rows}
          selection={Object.fromEntries([...selected.keys()].map((id) => [id, true]))}
          onSelect={(ids) =>
            select(Object.keys(ids).flatMap((id) => current.get(id) ?? selected.get(id) ?? []))
          }
        />
      )}
      {paged.pageCount > 1 && (
        <div className={styles.pages}>
          <Pagination
            page={paged.page}
            pageCount={paged.pageCount}
            onChange={(page) => view.set({ page: String(page) })}
          />
        </div>
      )}
    </div>
  );
}
