import { isPushKey } from '../../../domain/ids.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import { categoryParentPath, TAXONOMY_L2, TAXONOMY_L3 } from '../../../marketplace/paths.ts';
import { namesProductFields } from '../../../marketplace/read-product.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';
import { CellFault } from '../../platform/sheets/numbers.ts';

export const MISSING_LEVEL = 'General';
export const DEEPEST = 4;

/** The database forbids these in a key, so each is stored as a character that looks the same. */
const LOOKALIKES: Record<string, string> = {
  '.': '\u2024',
  '/': '\u2215',
  '#': '\uff03',
  $: '\uff04',
  '[': '(',
  ']': ')',
};

/** The levels that a row's category cells name, however many. A blank one is empty. */
export function readLevels(cells: readonly string[]): string[] {
  const [first = '', ...rest] = cells;
  const given = rest.some(Boolean) ? cells : first.split(/ ?(?:>+|[›»]) ?/);
  return given.map((name, depth) => (depth < DEEPEST ? levelKey(name) : name));
}

/** The three or four levels that a product is filed under. */
export function fullLevels(given: readonly string[]): string[] {
  const levels = [0, 1, 2].map((depth) => given[depth] || MISSING_LEVEL);
  return given[3] ? [...levels, given[3]] : levels;
}

/** The category as a derived SKU holds it. Any change here makes earlier imports look new. */
export function levelsInCode(cells: readonly string[]): string[] {
  const [first = '', ...rest] = cells;
  return fullLevels((rest.some(Boolean) ? cells : first.split(/ ?[>›»] ?/)).map(storable));
}

/** Of `A, A > B, C > D`, the first path in its fullest form. `\,` is a comma within a name. */
export function firstCategory(list: string): string {
  const paths = list
    .split(/(?<!\\), ?/)
    .map((path) => path.replaceAll('\\,', ','))
    .filter((path) => !/^(?:uncategori[sz]ed)?$/i.test(path));
  return paths.reduce((best, path) => (path.startsWith(`${best} >`) ? path : best), paths[0] ?? '');
}

function storable(name: string): string {
  return name
    .replace(/\.+$/, '')
    .replace(/[./#$[\]]/g, (mark) => LOOKALIKES[mark]!)
    .trim();
}

function levelKey(name: string): string {
  if (Buffer.byteLength(name) > LIMITS.shortText) {
    throw new CellFault('The category', name, `is longer than ${LIMITS.shortText} bytes`);
  }
  const key = storable(name);
  // A reader tells products from categories by such names.
  if (isPushKey(key) || namesProductFields([key])) {
    throw new CellFault('The category', name, 'has a name that is reserved for products');
  }
  return key;
}

/** What makes two spellings the same category, code or name. */
export function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** The marketplace's category tree, which gives each category one spelling. */
export class Taxonomy {
  /** The stored spelling, by the folded path of a node under `Admin`. */
  readonly #spellings = new Map<string, string>();
  readonly #stored = new Set<string>();

  static async read(rest: DatabaseReader): Promise<Taxonomy> {
    const taxonomy = new Taxonomy();
    for (const root of [TAXONOMY_L2, TAXONOMY_L3]) {
      const tree = await rest.get(root);
      for (const [parent, children] of Object.entries(isRecord(tree) ? tree : {})) {
        taxonomy.#spell(root, parent);
        for (const child of Object.keys(isRecord(children) ? children : {})) {
          taxonomy.#spell(`${root}/${parent}`, child);
          taxonomy.#stored.add(`${root}/${parent}/${child}`);
        }
      }
    }
    return taxonomy;
  }

  /** The levels as the marketplace spells them. A new one keeps the spelling it first comes in. */
  spell(levels: readonly string[]): string[] {
    const spelled: string[] = [];
    for (const [depth, name] of levels.entries()) {
      spelled.push(
        this.#spell(depth === 0 ? TAXONOMY_L2 : categoryParentPath(spelled, depth), name),
      );
    }
    return spelled;
  }

  /** The categories of these levels that the tree lacks, each with those above it, and only once. */
  additions(levels: readonly string[]): string[][] {
    const added: string[][] = [];
    for (let depth = 1; depth < levels.length; depth++) {
      const path = `${categoryParentPath(levels, depth)}/${levels[depth]}`;
      if (!this.#stored.has(path)) added.push(levels.slice(0, depth + 1));
      this.#stored.add(path);
    }
    return added;
  }

  #spell(parent: string, name: string): string {
    const path = folded(`${parent}/${name}`);
    if (!this.#spellings.has(path)) this.#spellings.set(path, name);
    return this.#spellings.get(path)!;
  }
}
