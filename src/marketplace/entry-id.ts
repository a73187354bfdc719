/** The key of the next entry in one of an order's lists, which sorts after the `earlier` ones. */
export function entryId(earlier: number): string {
  return `N${String(earlier + 1).padStart(4, '0')}`;
}
