import type { AddOutcome, CartItem } from '../../../domain/api/cart.ts';
import { quantityProblem, sizeMeant, sizeProblem } from '../../../domain/cart.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { formatCount } from '../../../domain/money.ts';
import type { Need, ReplacedOffer } from '../../../domain/order.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import { Refusal, type RefusalCode } from '../../../domain/refusal.ts';
import type { LineChange } from '../../../marketplace/cart-updates.ts';
import type { DeskContext } from '../feature.ts';
import { countLines, setCartLines } from './commands.ts';
import type { CartEntry } from '../../../marketplace/cart-record.ts';
import { agreedPrice, cartEntries, quantitiesOf, storedLines, totalQuantity } from './read-cart.ts';

/** The changes that give one size this quantity, and drop a size that the product does not have. */
export function lineChanges(
  entry: CartEntry | undefined,
  product: ProductSummary | null,
  line: LineChange,
): LineChange[] {
  if (product?.sizes.length !== 0) return [line];
  const strays = [...(entry?.quantities.keys() ?? [])].filter((size) => size !== null);
  return [...strays.map((size) => ({ ...line, size, quantity: 0 })), { ...line, size: null }];
}

function additions(
  product: ProductSummary,
  entry: CartEntry | undefined,
  items: (CartItem & Need)[],
): LineChange[] | Refusal {
  const refuse = (code: RefusalCode, reason: string): Refusal => new Refusal(code, reason);
  const quantities = quantitiesOf(entry, product);
  const replaced = new Map<string | null, ReplacedOffer[]>();
  const touched = new Set<string | null>();
  for (const item of items) {
    const size = sizeMeant(product, item.size);
    const problem = sizeProblem(product, size);
    if (problem) return refuse('invalid', problem);
    quantities.set(size, (quantities.get(size) ?? 0) + item.quantity);
    touched.add(size);
    if (item.replaced)
      replaced.set(size, [
        ...(replaced.get(size) ?? entry?.replaced?.get(size) ?? []),
        ...item.replaced,
      ]);
  }
  const total = totalQuantity(quantities);
  const problem = quantityProblem(product, total);
  if (problem) return refuse(total > product.stock ? 'out-of-stock' : 'invalid', problem);
  if (Math.max(...quantities.values()) > LIMITS.quantity) {
    return refuse('invalid', `Order at most ${formatCount(LIMITS.quantity)} of one item.`);
  }
  const price = agreedPrice(entry, product, total);
  return [...touched].flatMap((size) =>
    lineChanges(entry, product, {
      productKey: product.key,
      size,
      quantity: quantities.get(size)!,
      ...(replaced.has(size) && { replaced: replaced.get(size) }),
      price,
    }),
  );
}

/** Adds each product with all its sizes, or leaves it out and says why. */
export function addToCart(
  { sync, catalogue }: Pick<DeskContext, 'sync' | 'catalogue'>,
  items: readonly (CartItem & Need)[],
): AddOutcome {
  const entries = cartEntries(sync.data, sync.session.require());
  const byProduct = new Map<string, (CartItem & Need)[]>();
  for (const item of items.filter(({ quantity }) => quantity > 0)) {
    byProduct.set(item.productKey, [...(byProduct.get(item.productKey) ?? []), item]);
  }
  if (byProduct.size === 0) throw new Refusal('invalid', 'Enter a quantity.', 'quantity');

  const products = catalogue.find([...byProduct.keys()]);
  const lines: LineChange[] = [];
  const skipped: AddOutcome['skipped'] = [];
  let firstRefusal: Refusal | undefined;
  for (const [productKey, wanted] of byProduct) {
    const product = products.get(productKey);
    const outcome = product
      ? additions(product, entries.get(productKey), wanted)
      : new Refusal('not-found', 'Product not found.');
    if (outcome instanceof Refusal) {
      firstRefusal ??= outcome;
      skipped.push({ productKey, name: product?.name ?? null, reason: outcome.message });
    } else lines.push(...outcome);
  }
  const added = lines.filter((line) => line.quantity > 0);
  if (added.length === 0) throw firstRefusal!;

  const fresh = added.filter((line) => !entries.get(line.productKey)?.quantities.has(line.size));
  if (storedLines(entries).length + fresh.length > LIMITS.cartLines) {
    throw new Refusal('invalid', `A cart holds at most ${formatCount(LIMITS.cartLines)} lines.`);
  }
  const what = byProduct.size === 1 ? products.get(added[0]!.productKey)!.name : countLines(added);
  sync.outbox.add(setCartLines, { label: `Add ${what} to the cart`, lines });
  return { added: added.length, skipped };
}
