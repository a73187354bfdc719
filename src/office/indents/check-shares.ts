import type { SeenCheckout } from '../../domain/commands/checkout.ts';
import { groupBy } from '../../domain/group-by.ts';
import { openQuantity } from '../../domain/indent.ts';
import { sharesOf } from '../../domain/indent-takings.ts';
import { formatCount, sumOf } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import { indentPath } from '../../marketplace/indent-record.ts';
import type { Work } from '../core/work.ts';
import { requireIndent } from './indents.ts';

/** Refuses a checkout or a request that takes more of an indent's line than is open. */
export async function checkIndentShares(
  work: Work,
  { companyId, checkoutId, orders }: Pick<SeenCheckout, 'companyId' | 'checkoutId' | 'orders'>,
  // An award may buy what an indent asked for in words, or a seller's alternative to it.
  { anyGoods = false } = {},
): Promise<void> {
  const shares = orders
    .flatMap(({ lines }) => lines)
    .flatMap((line) => sharesOf(line).map((share) => ({ ...share, path: line.path })))
    .filter(({ id }) => id !== null);
  const byIndent = groupBy(shares, ({ id }) => id!);
  await work.load(...[...byIndent.keys()].map((id) => indentPath(companyId, id)));

  for (const [id, ofIndent] of byIndent) {
    const indent = await requireIndent(work, companyId, id);
    if (indent.withdrawn) throw new Refusal('conflict', `${indent.number} has been withdrawn.`);
    for (const [at, same] of groupBy(ofIndent, ({ line }) => line ?? -1)) {
      const line = indent.lines[at];
      const name = `Line ${at + 1} of ${indent.number}`;
      if (!line || same.some(({ number }) => number !== indent.number))
        throw new Refusal('invalid', `This names no line of ${indent.number}.`);
      if (!anyGoods && same.some(({ path }) => path.split('/').at(-1) !== line.goods?.productKey))
        throw new Refusal('conflict', `${name} is not for this product.`);
      // An approved request holds its share already.
      const own = line.takings.filter(({ source }) => source === checkoutId);
      const open = openQuantity(indent, line) + sumOf(own, ({ quantity }) => quantity);
      const wanted = sumOf(same, ({ quantity }) => quantity);
      if (wanted <= open) continue;
      const cause = line.declined
        ? 'it has been declined'
        : 'the rest is ordered or awaits approval';
      throw new Refusal(
        'conflict',
        `${name} has ${formatCount(open)} open, not ${formatCount(wanted)}` +
          (line.declined || line.takings.length > 0 ? `: ${cause}.` : '.'),
      );
    }
  }
}
