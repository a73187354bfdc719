/**
 * The headings that each field goes by, best first, separated by commas. Fields choose in the
 * order given, so a heading that two of them list goes to the first one that has nothing better.
 */
export type ColumnNames<Field extends string> = Record<Field, string>;

export type Columns<Field extends string> = Partial<Record<Field, number>>;

/** The user's choice for some fields: a heading, a column's letters, or nothing for no column. */
export type ColumnMap = Readonly<Record<string, string>>;

export interface Assignment<Field extends string> {
  columns: Columns<Field>;
  /** Further columns that have a field's heading, and other values. */
  rivals: Partial<Record<Field, number[]>>;
  /** The fields whose column, or lack of one, the user chose. */
  chosen: Field[];
}

const MAX_HEADING_LENGTH = 80;
const NOTE = /[([].*[)\]]|\b(?:in )?(?:rs|inr|rupees)\b|\b(?:incl|excl|with|before)\w*\b.*/g;

function squeezed(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N}%]/gu, '');
}

/** A heading in full, then without notes such as "(₹)". */
function spellings(heading: string, bare?: (heading: string) => string): string[] {
  if (heading.length > MAX_HEADING_LENGTH) return [];
  const text = heading.normalize('NFKC');
  const short = (bare?.(text) ?? text).toLowerCase().replace(NOTE, '');
  return [squeezed(text.toLowerCase()), squeezed(short)];
}

export class Headings<Field extends string> {
  readonly #names: [Field, string[]][];
  readonly #known: Set<string>;
  readonly #bare?: (heading: string) => string;

  /** `bare` takes further notes off a heading. The headings of `incidental` are no sign of a header. */
  constructor(
    names: ColumnNames<Field>,
    bare?: (heading: string) => string,
    incidental: readonly Field[] = [],
  ) {
    this.#bare = bare;
    this.#names = (Object.entries(names) as [Field, string][]).map(([field, list]) => [
      field,
      list.split(',').map((name) => squeezed(name.toLowerCase())),
    ]);
    this.#known = new Set(
      this.#names.flatMap(([field, list]) => (incidental.includes(field) ? [] : list)),
    );
  }

  get fields(): Field[] {
    return this.#names.map(([field]) => field);
  }

  /** The field with this name, or else with this heading. */
  fieldNamed(name: string): Field | undefined {
    const own = this.fields.find((field) => isSameHeading(field, name));
    return own ?? this.fields.find((field) => this.names(field, name));
  }

  /** Whether a field goes by this heading. */
  names(field: Field, heading: string): boolean {
    const [, list] = this.#names.find(([other]) => other === field)!;
    return spellings(heading, this.#bare).some((name) => list.includes(name));
  }

  /** How many different known headings these cells hold. */
  readonly count = (cells: readonly string[]): number => {
    const known = cells.map((cell) =>
      spellings(cell, this.#bare).find((name) => this.#known.has(name)),
    );
    return new Set(known.filter(Boolean)).size;
  };

  /**
   * Gives each field its column. `alike` says whether two columns hold the same values, and
   * `chosen` has the user's choices, with null for no column.
   */
  assign(
    cells: readonly string[],
    alike: (a: number, b: number) => boolean = () => true,
    chosen: ReadonlyMap<Field, number | null> = new Map(),
  ): Assignment<Field> {
    const free = new Map(cells.map((cell, column) => [column, spellings(cell, this.#bare)]));
    const present = new Set([...free.values()].flat());
    const spelled = (name: string, form: number): number[] =>
      [...free].filter(([, forms]) => forms[form] === name).map(([column]) => column);

    const found: Assignment<Field> = { columns: {}, rivals: {}, chosen: [...chosen.keys()] };
    for (const [field, column] of chosen) {
      if (column === null) continue;
      found.columns[field] = column;
      free.delete(column);
    }
    for (const [field, names] of this.#names) {
      if (chosen.has(field)) continue;
      const [column, ...twins] =
        names
          .filter((name) => present.has(name))
          .flatMap((name) => [spelled(name, 0), spelled(name, 1)])
          .find((columns) => columns.length > 0) ?? [];
      if (column === undefined) continue;
      found.columns[field] = column;
      const rivals = twins.filter((twin) => !alike(column, twin));
      if (rivals.length > 0) found.rivals[field] = rivals;
      for (const taken of [column, ...twins]) free.delete(taken);
    }
    return found;
  }
}

export function isSameHeading(one: string, other: string): boolean {
  const [spelling] = spellings(one);
  return one === other || (Boolean(spelling) && spelling === spellings(other)[0]);
}

export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}
