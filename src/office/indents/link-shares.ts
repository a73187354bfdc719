import type { SeenCheckout } from '../../domain/commands/checkout.ts';
import type { Indent } from '../../domain/indent.ts';
import { IndentLinker, ownIndentNumber } from '../../domain/indent-links.ts';
import { sharesOf } from '../../domain/indent-takings.ts';
import { mergeNeeds } from '../../domain/order-plan.ts';
import { Refusal } from '../../domain/refusal.ts';
import { INDENTS } from '../../marketplace/history.ts';
import { readIndent } from '../../marketplace/indent-record.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import type { Work } from '../core/work.ts';

async function numbered(work: Work, companyId: string, number: string): Promise<Indent | null> {
  const query = { orderBy: 'number', equalTo: number };
  const found = await work.database.get(companyPath(companyId, INDENTS), query);
  const [entry] = isRecord(found) ? Object.entries(found) : [];
  return entry ? readIndent(...entry) : null;
}

/** Ties the shares that give only a number to the company's indent of that number, if it has one. */
export async function withIndentsLinked<Seen extends SeenCheckout>(
  work: Work,
  seen: Seen,
): Promise<Seen> {
  const numbers = seen.orders
    .flatMap(({ lines }) => lines.flatMap(sharesOf))
    .flatMap(({ id, number }) => (id === null && ownIndentNumber(number)) || []);
  if (numbers.length === 0) return seen;
  const indents = new Map<string | null, Indent | null>(
    await readEach(
      [...new Set(numbers)],
      async (number) => [number, await numbered(work, seen.companyId, number)] as const,
    ),
  );
  const linker = new IndentLinker(seen.checkoutId);
  const orders = seen.orders.map((order) => ({
    ...order,
    lines: order.lines.map((line) => {
      const goods = { productKey: line.path.split('/').at(-1)!, size: line.size };
      const shares = sharesOf(line).flatMap((share) => {
        const indent = share.id === null && indents.get(ownIndentNumber(share.number));
        const linked = indent
          ? linker.link(indent, { ...goods, quantity: share.quantity })
          : [share];
        if ('fault' in linked) throw new Refusal('conflict', linked.fault);
        return linked;
      });
      return { ...line, ...mergeNeeds([{ indents: shares }]) };
    }),
  }));
  return { ...seen, orders };
}
