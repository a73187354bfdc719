import { openAmendment } from '../../domain/amendments/amendment.ts';
import { openQuantity } from '../../domain/indent.ts';
import type { PlacedTaking } from '../../domain/indent-takings.ts';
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
        const own = sumOf(asked.takings, ({ source, kind, quantity }) =>
          source === order.id && (isNewRevision || kind === 'order') ? quantity : 0,
        );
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

/** What an open amendment would add for those indents is held, so that nobody else orders it. */
export async function heldForAmendment(
  work: Work,
  companyId: string,
  order: Order,
  { placed, ordered }: { placed: readonly OrderLine[]; ordered: readonly PlacedTaking[] },
): Promise<PlacedTaking[]> {
  const amendment = openAmendment(order);
  if (!amendment) return [];
  const { id: source, poNumber } = order;
  const { revision } = amendment;
  const terms = { source, poNumber, revision, shipped: 0, delivered: 0, promised: null };
  const held: PlacedTaking[] = [];
  for (const { line: at, quantity: wanted } of amendment.lines) {
    const { quantity: now, productKey } = order.lines[at]!;
    let extra = wanted - now;
    for (const { id, line } of placed[at]!.indents ?? []) {
      if (extra <= 0 || id === null || line === null) continue;
      const indent = readIndent(id, await work.readWritten(indentPath(companyId, id)));
      const asked = indent?.lines[line];
      if (!indent || asked?.goods?.productKey !== productKey) continue;
      const takings = [
        ...asked.takings.filter((each) => each.source !== source),
        ...[...ordered, ...held].filter((each) => each.indentId === id && each.line === line),
      ];
      const quantity = Math.min(extra, openQuantity(indent, { ...asked, takings }));
      extra -= quantity;
      if (quantity > 0) held.push({ ...terms, kind: 'approval', quantity, indentId: id, line });
    }
  }
  return held;
}
