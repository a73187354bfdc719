import { openQuantity } from '../../domain/indent.ts';
import { sumOf } from '../../domain/money.ts';
import type { IndentShare, Order, OrderLine } from '../../domain/order.ts';
import { indentPath, readIndent } from '../../marketplace/indent-record.ts';
import type { Work } from '../core/work.ts';

const keyOf = ({ id, line }: IndentShare): string => `${id}/${line}`;
const spareOf = ({ quantity, indents = [] }: OrderLine): number =>
  quantity - sumOf(indents, (share) => share.quantity);

/**
 * Gives what amendments added to a line to the indents that it was placed for, in turn. They take
 * what is open when a revision comes into force, and from then on keep what they hold.
 */
export async function withExtraShared(
  work: Work,
  companyId: string,
  order: Order,
  { placed, isNewRevision }: { placed: readonly OrderLine[]; isNewRevision: boolean },
): Promise<Order> {
  const lines: OrderLine[] = [];
  for (const [at, line] of order.lines.entries()) {
    let extra = spareOf(line) - spareOf(placed[at]!);
    const held = new Map(line.indents?.map((share) => [keyOf(share), share.quantity]));
    const indents: IndentShare[] = [];
    for (const share of placed[at]!.indents ?? []) {
      let quantity = held.get(keyOf(share)) ?? 0;
      const indent =
        extra > 0 && share.id !== null
          ? readIndent(share.id, await work.readWritten(indentPath(companyId, share.id)))
          : null;
      const asked = indent?.lines[share.line ?? -1];
      if (indent && asked?.goods?.productKey === line.productKey) {
        const own = sumOf(asked.takings, (each) => (each.source === order.id ? each.quantity : 0));
        const room = own + (isNewRevision ? openQuantity(indent, asked) : 0) - quantity;
        const given = Math.max(0, Math.min(extra, room));
        quantity += given;
        extra -= given;
      }
      if (quantity > 0) indents.push({ ...share, quantity });
    }
    lines.push(indents.length > 0 ? { ...line, indents } : line);
  }
  return { ...order, lines };
}
