// ORDER BY terms that follow what a column shows. They are raw SQL, so they take only constants.

export function byText(column: string): string {
  return `sort_key(${column})`;
}

/** For a column of keys. Any other value comes last. */
export function inOrderOf(column: string, keys: readonly string[]): string {
  const places = keys.map((key, at) => `WHEN '${key}' THEN ${at}`);
  return `CASE ${column} ${places.join(' ')} ELSE ${keys.length} END`;
}

/** For a column of keys, in the alphabet's order of their labels. */
export function byLabel(column: string, labels: Readonly<Record<string, string>>): string {
  const keys = Object.keys(labels).sort((a, b) => labels[a]!.localeCompare(labels[b]!, 'en'));
  return inOrderOf(column, keys);
}
