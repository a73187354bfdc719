// A list names an indent by its number alone. One of the company's own must count against it.
import { openQuantity, type Indent } from './indent.ts';
import { formatCount, sumOf } from './money.ts';
import type { IndentShare } from './order.ts';

/** As the office writes it. Null for a number that is not of its series. */
export function ownIndentNumber(written: string): string | null {
  const parts = /^IND\/(\d\d-\d\d)\/0*(\d+)$/i.exec(written.replace(/\s/g, ''));
  return parts && `IND/${parts[1]}/${parts[2]!.padStart(4, '0')}`;
}

interface Wanted {
  productKey: string;
  size: string | null;
  quantity: number;
}

/** Shares out what is open, so that two rows cannot both take it. */
export class IndentLinker {
  readonly #taken = new Map<string, number>();
  readonly #source: string | undefined;

  /** What the request `source` holds already is open to it. */
  constructor(source?: string) {
    this.#source = source;
  }

  link(indent: Indent, { productKey, size, quantity }: Wanted): IndentShare[] | { fault: string } {
    const [id, number] = [indent.id, indent.number!];
    if (indent.withdrawn) return { fault: `${number} has been withdrawn.` };
    const rooms = indent.lines.flatMap((each, line) => {
      if (each.goods?.productKey !== productKey || each.goods.size !== size) return [];
      const own = sumOf(each.takings, (held) => (held.source === this.#source ? held.quantity : 0));
      const taken = this.#taken.get(`${id}/${line}`) ?? 0;
      return { line, taken, room: openQuantity(indent, each) + own - taken };
    });
    if (rooms.length === 0)
      return {
        fault: `${number} has no line for this product. Choose its product under Indents, or take the number off the row.`,
      };
    const open = sumOf(rooms, ({ room }) => room);
    if (quantity > open)
      return {
        fault: `${number} has ${formatCount(open)} of this product open, not ${formatCount(quantity)}.`,
      };
    let left = quantity;
    return rooms.flatMap(({ line, taken, room }) => {
      const given = Math.min(left, room);
      left -= given;
      this.#taken.set(`${id}/${line}`, taken + given);
      return given > 0 ? { id, number, line, quantity: given } : [];
    });
  }
}
