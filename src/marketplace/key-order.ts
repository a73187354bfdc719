/** Text that sorts as Firebase sorts keys: 32-bit integers first, by value, then the rest. */
export function keyPosition(key: string): string {
  const number = /^-?0*\d{1,10}$/.test(key) ? Number(key) : NaN;
  if (!(number >= -(2 ** 31) && number < 2 ** 31)) return `s${key}`;
  const value = String(number + 2 ** 31).padStart(10, '0');
  return `n${value}${String(key.length).padStart(3, '0')}${key}`;
}

export function compare<T extends string | number>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function compareKeys(a: string, b: string): number {
  return compare(keyPosition(a), keyPosition(b));
}
