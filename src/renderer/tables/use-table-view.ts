import { useSearchParams } from 'react-router-dom';
import type { TableQuery } from '../../domain/api/tables.ts';
import { parseIsoDate } from '../../domain/dates.ts';
import { TABLE_PAGE } from '../../domain/tables.ts';

/** A table's search, filters, order and page. The address holds them, so Back restores them. */
export interface TableView {
  query: TableQuery;
  /** Whether a search or a filter is set. */
  isNarrowed: boolean;
  /** Differs whenever other rows are listed. */
  narrowing: string;
  /** Undefined when it is not set. */
  filter(name: string): string | undefined;
  /** Undefined unless it is one of the keys of `options`. */
  choice<Key extends string>(name: string, options: Record<Key, unknown>): Key | undefined;
  /** Undefined unless it is a day, as `yyyy-mm-dd`. */
  day(name: string): string | undefined;
  /** An empty value unsets one. Anything but a change of page returns to the first. */
  set(changes: Record<string, string | undefined>): void;
  /** Unsets the search and the filters. */
  clear(): void;
}

/** These arrange a table or choose its tab or its subject, and hide no row of it. */
const ARRANGING = ['sort', 'page', 'show', 'of'];

/** `usualSort` is a column's id, after a minus for the highest first. */
export function useTableView(usualSort = ''): TableView {
  const [params, setParams] = useSearchParams();
  const filter = (name: string): string | undefined => params.get(name) || undefined;
  const sort = filter('sort') ?? usualSort;
  const narrowing = [...params.keys()].filter((name) => !ARRANGING.includes(name));

  function set(changes: Record<string, string | undefined>): void {
    const next = new URLSearchParams(params);
    next.delete('page');
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: 'q' in changes, preventScrollReset: !('page' in changes) });
  }

  return {
    query: {
      text: filter('q') ?? '',
      sort: sort.replace(/^-/, ''),
      descending: sort.startsWith('-'),
      page: Math.min(Math.max(1, Math.trunc(Number(filter('page'))) || 1), 1e9),
      pageSize: TABLE_PAGE,
    },
    isNarrowed: narrowing.length > 0,
    narrowing: JSON.stringify([...narrowing, 'show'].map((name) => [name, filter(name)])),
    filter,
    choice: (name, options) => Object.keys(options).find((key) => key === filter(name)) as never,
    day: (name) => (parseIsoDate(filter(name) ?? '') === null ? undefined : filter(name)),
    set,
    clear: () => set(Object.fromEntries(narrowing.map((name) => [name, undefined]))),
  };
}
