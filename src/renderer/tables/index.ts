export { actionsColumn, Clipped } from './cells.tsx';
export type { Column } from './columns.ts';
export { DeskTable } from './desk-table.tsx';
export { ChoiceFilter, DayFilters } from './filters.tsx';
export { useTableView, type TableView } from './use-table-view.ts';
export { WorkTable } from './work-table.tsx';
