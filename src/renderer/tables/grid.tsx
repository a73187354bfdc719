import {
  rowSelectionFeature,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type RowSelectionState,
} from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Checkbox, Table } from '../ui/index.ts';
import { Clipped } from './cells.tsx';
import { rowName, textOf, type Column } from './columns.ts';
import type { TableView } from './use-table-view.ts';
import styles from './work-table.module.css';

const features = tableFeatures({ rowSelectionFeature, rowSortingFeature });
const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;

interface GridProps<Row> {
  label: string;
  view: TableView;
  columns: readonly Column<Row>[];
  /** One page, in order. */
  rows: Row[];
  rowId(row: Row): string;
  selection: RowSelectionState;
  onSelect(selection: RowSelectionState): void;
}

const isNumeric = ({ type }: Pick<Column<never>, 'type'>): true | undefined =>
  type === 'amount' || type === 'number' || undefined;

/** The rows of a `WorkTable`. The first column heads each row. */
export function Grid<Row extends object>(props: GridProps<Row>): ReactNode {
  const { label, view, columns, rows, rowId, selection, onSelect } = props;
  const shown = useMemo(() => columns.filter((column) => !column.hidden), [columns]);
  const definitions = useMemo(
    () =>
      shown.map(({ id, type = 'text', value, sortable }): ColumnDef<typeof features, Row> => ({
        id,
        accessorFn: value ?? (() => null),
        enableSorting: sortable ?? value !== undefined,
        sortDescFirst: type !== 'text',
      })),
    [shown],
  );
  const sorting = [{ id: view.query.sort, desc: view.query.descending }];
  const table = useTable({
    features,
    columns: definitions,
    data: rows,
    getRowId: rowId,
    manualSorting: true,
    enableSortingRemoval: false,
    enableMultiSort: false,
    state: { sorting, rowSelection: selection },
    onSortingChange(update) {
      const [next] = typeof update === 'function' ? update(sorting) : update;
      view.set({ sort: next && `${next.desc ? '-' : ''}${next.id}` });
    },
    onRowSelectionChange: (update) =>
      onSelect(typeof update === 'function' ? update(selection) : update),
  });

  return (
    <Table label={label} dense className={styles.grid}>
      <thead>
        <tr>
          <td className={styles.pick}>
            <Checkbox
              label={<span className="visually-hidden">Select this page</span>}
              checked={table.getIsAllRowsSelected()}
              onChange={table.getToggleAllRowsSelectedHandler()}
            />
          </td>
          {shown.map((column) => {
            const model = table.getColumn(column.id)!;
            const sorted = model.getIsSorted();
            const Arrow = sorted === 'asc' ? ArrowUp : ArrowDown;
            return (
              <th
                key={column.id}
                scope="col"
                data-numeric={isNumeric(column)}
                aria-sort={sorted ? ARIA_SORT[sorted] : undefined}
              >
                {model.getCanSort() ? (
                  <button type="button" onClick={model.getToggleSortingHandler()}>
                    {column.title}
                    {sorted && <Arrow size={12} />}
                  </button>
                ) : (
                  column.title
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {table.getRowModel().rows.map((row) => (
          <tr key={row.id} data-selected={row.getIsSelected() || undefined}>
            <td className={styles.pick}>
              <Checkbox
                label={null}
                aria-label={`Select ${rowName(shown, row.original)}`}
                checked={row.getIsSelected()}
                onChange={row.getToggleSelectedHandler()}
              />
            </td>
            {shown.map((column, at) => {
              const Cell = at === 0 ? 'th' : 'td';
              const text = textOf(column, row.original);
              const isPlainText =
                !column.cell && !column.wraps && (column.type ?? 'text') === 'text';
              return (
                <Cell
                  key={column.id}
                  scope={at === 0 ? 'row' : undefined}
                  data-numeric={isNumeric(column)}
                  data-wraps={column.wraps}
                  title={column.share ? text : undefined}
                  data-shares={column.share}
                  style={column.share ? { width: `${column.share}%` } : undefined}
                >
                  {isPlainText ? <Clipped text={text} /> : (column.cell?.(row.original) ?? text)}
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
