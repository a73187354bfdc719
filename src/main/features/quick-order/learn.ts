// What the rows that go to the cart add to the company's item list.
import { groupBy } from '../../../domain/group-by.ts';
import { itemSchema, meansTheSame, ROUNDINGS, type ItemMeaning } from '../../../domain/items.ts';
import { goodsKey } from '../../../domain/offers.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import type { Entry } from '../../../domain/quick-order.ts';
import { itemId } from '../../../marketplace/item-record.ts';
import { hasLostDigits } from '../../platform/sheets/sheet.ts';
import type { ItemList } from '../items/item-list.ts';
import { matchProduct, productsWithSku, type ListCatalogue } from './match-product.ts';
import { codeOf, contradicts, rememberedItem, wordingOf } from './recall.ts';
import { roundingsOf } from './row-quantity.ts';
import { sizeOf } from './sizes.ts';

interface TakenRow {
  entry: Entry;
  product: ProductSummary;
  size: string | null;
  quantity: number;
}

/** The row as a wording, and as a code where it has one that can stand for it. */
interface Lesson {
  wording: ItemMeaning;
  code: ItemMeaning | null;
}

/** A short number beside a description is as likely the row's serial number. */
const OWN_CODE = /^(?=.*\d)(?:(?=.*\p{L})\S{3,}|\S{5,})$/u;

function lessonOf(list: ItemList, catalogue: ListCatalogue, row: TakenRow): Lesson | null {
  const { entry, product, quantity } = row;
  const { key: productKey, productId, name, sizes } = product;
  // To change one size that is offered for another is a new wish, and no meaning of the old one.
  const written = entry.writtenSize ?? entry.size;
  const words = { ...entry, size: sizeOf(product, written) === null ? written : entry.size };
  const size = sizes.length > 1 && sizeOf(product, words.size) === null ? row.size : null;
  const isSizeSettled = words.size !== entry.size && words.size !== '';

  const known = rememberedItem(list, words);
  const earlier = known && catalogue.find([known.productKey]).get(known.productKey);
  const isSame = known && earlier && goodsKey(earlier) === goodsKey(product);
  const counts = entry.earlierQuantity ? roundingsOf(product, entry.earlierQuantity) : null;
  const rounding =
    ROUNDINGS.find((way) => counts?.[way] === quantity) ?? (isSame ? known.rounding : null);

  const bySku = productsWithSku(catalogue, entry.item);
  const isOwnSku = bySku.some(({ key }) => key === productKey);
  const byItself = !known && bySku.length === 1 ? matchProduct(catalogue, entry, 1) : null;
  const meant = byItself && 'product' in byItself ? byItself.product : earlier;
  // What is bought in place of something that has run short is not what the words mean.
  if (meant && meant.key !== productKey && meant.stock < Math.max(quantity, meant.minOrderQty))
    return null;
  if (!known && meant && !isOwnSku) return null;
  if (!known && entry.chosenKey === null && size === null && rounding === null) return null;
  if (entry.item === '' || (hasLostDigits(entry.item) && !entry.description)) return null;

  const meaning = { productKey, productId, name, size, rounding };
  const wording = { ...meaning, kind: 'wording', text: wordingOf(words), description: '' } as const;
  const code = codeOf(list, entry.item);
  if (
    known &&
    known.id !== code?.id &&
    known.productKey === productKey &&
    size === known.size &&
    rounding === known.rounding
  )
    return null;
  const fitsCode = code
    ? code.id === known?.id && !contradicts(words, code, earlier ?? undefined)
    : entry.description !== '' &&
      OWN_CODE.test(entry.item) &&
      !isOwnSku &&
      !hasLostDigits(entry.item);
  if (!fitsCode || isSizeSettled) return { wording, code: null };
  const { text = entry.item, description = entry.description } = code ?? {};
  const kept = size ?? (isSame ? known.size : null);
  return { wording, code: { ...meaning, kind: 'code', text, description, size: kept } };
}

/** Only what the list does not say already. Rows that disagree teach nothing. */
export function lessonsOf(
  list: ItemList,
  catalogue: ListCatalogue,
  rows: readonly TakenRow[],
): ItemMeaning[] {
  const lessons = rows.flatMap((row) => lessonOf(list, catalogue, row) ?? []);
  const agreed = (same: ItemMeaning[]): ItemMeaning | null => {
    const first = same[0]!;
    if (same.some(({ productKey }) => productKey !== first.productKey)) return null;
    const shared = <Field extends 'size' | 'rounding'>(field: Field): ItemMeaning[Field] | null => {
      const [value = null, other] = new Set(same.flatMap((each) => each[field] ?? []));
      return other === undefined ? (value as ItemMeaning[Field]) : null;
    };
    return { ...first, size: shared('size'), rounding: shared('rounding') };
  };
  // A code that stands for several products here, such as MISC-1, leaves it to the rows' words.
  const byCode = groupBy(lessons, ({ code }) => (code ? itemId(code) : ''));
  const meanings = [...byCode].flatMap(([id, same]) => {
    const code = id && agreed(same.map((lesson) => lesson.code!));
    return code ? [code] : same.map(({ wording }) => wording);
  });
  return [...groupBy(meanings, itemId)].flatMap(([id, same]) => {
    const meaning = itemSchema.safeParse(agreed(same)).data;
    return meaning && !meansTheSame(meaning, list.get(id)) ? meaning : [];
  });
}
