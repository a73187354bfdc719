export interface Paging {
  /** The nearest to the one asked for that exists. */
  page: number;
  pageCount: number;
  offset: number;
  size: number;
}

export function pagingOf(total: number, asked: number, size: number): Paging {
  const pageCount = Math.max(1, Math.ceil(total / size));
  const page = Math.min(Math.max(asked, 1), pageCount);
  return { page, pageCount, offset: (page - 1) * size, size };
}

/** A page of a table's rows, with a few more that are in no table, such as unsent ones, in their places. */
export function mergedPage<Item>(
  { offset, size }: Paging,
  loose: readonly Item[],
  fetch: (offset: number, limit: number) => Item[],
  compare: (a: Item, b: Item) => number,
): Item[] {
  // Each loose item can push one row onto this page from before it.
  const lead = Math.min(offset, loose.length);
  return [...fetch(offset - lead, lead + size), ...loose].sort(compare).slice(lead, lead + size);
}
