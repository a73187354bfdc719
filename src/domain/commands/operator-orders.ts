import { z } from 'zod';
import { CASE_STATES } from '../cases.ts';
import { keyField, keyOf, requiredText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { command, type Sender } from './command.ts';

const note = requiredText(LIMITS.longText).optional();
const paise = z.int().min(1).optional();
const move = {
  note,
  /** Goes ahead although the buyer has asked to cancel, as when the goods have left already. */
  despiteCancellation: z.boolean().optional(),
};
const item = z.object({ line: z.int().min(0), quantity: z.int().min(1).max(LIMITS.quantity) });

/** `order` is an order's id or its PO number, in any case. A seller reaches only its own. */
function onOrder<Shape extends z.ZodRawShape>(shape: Shape, by: Sender = 'seller-or-operator') {
  return command(by, z.object({ order: requiredText() }).extend(shape)).returns();
}

export const operatorOrderCommands = {
  /** `asOrdered` overlooks changes in the catalogue. */
  'operator.accept': onOrder({ ...move, asOrdered: z.boolean().optional() }),
  /** `supply` is what is left of each line that is lowered. With nothing left, the order is cancelled. */
  'operator.decline': onOrder({
    supply: z
      .array(item.extend({ quantity: z.int().min(0) }))
      .min(1)
      .max(LIMITS.cartLines),
    reason: requiredText(LIMITS.longText),
    acceptRest: z.boolean().optional(),
  }),
  /** It names the revision, as the buyer may have withdrawn that one and asked for another. */
  'operator.answerAmendment': onOrder({
    revision: z.int().min(1),
    answer: z.enum(['accept', 'decline']),
    asOrdered: z.boolean().optional(),
    note,
  }),
  /** Without `lines`, all that are still to come. Without `date`, it confirms the dates that they have. */
  'operator.promise': onOrder({
    date: z.iso.date('Give the date as 2026-12-25.').optional(),
    lines: z.array(item.shape.line).min(1).max(LIMITS.cartLines).optional(),
    note,
  }),
  'operator.ready': onOrder(move),
  'operator.ship': onOrder({
    ...move,
    carrier: requiredText(),
    trackingNumber: requiredText(),
    invoiceNumber: requiredText(),
    invoiceDate: z.iso.date('Give the invoice date as 2026-12-25.'),
    /** All that is left, unless given. */
    items: z.array(item).max(LIMITS.cartLines).optional(),
  }),
  /** `shipment` counts from 1. Without it, all that are on their way. */
  'operator.deliver': onOrder({ shipment: z.int().min(1).optional() }),
  'operator.cancel': onOrder({ note }),
  'operator.close': onOrder({ reason: requiredText() }),
  'operator.pay': onOrder(
    {
      amount: paise,
      reference: requiredText().optional(),
      /** The whole of a transfer that pays several orders. */
      transferAmount: paise,
    },
    'operator',
  ),
  /** Cash that a seller's delivery recorded has reached the marketplace. */
  'operator.confirmCash': onOrder({ amount: z.int().min(1) }, 'operator'),
  'operator.refund': onOrder({ reason: requiredText().optional() }, 'operator'),
  'operator.decideCase': onOrder({ id: keyField, state: keyOf(CASE_STATES), note }),
};

export type OrderCommandName = keyof typeof operatorOrderCommands;

/** Those that an order's own seller may send. */
export const SELLER_COMMANDS = [
  'operator.accept',
  'operator.decline',
  'operator.promise',
  'operator.ready',
  'operator.ship',
  'operator.deliver',
  'operator.cancel',
  'operator.close',
  'operator.answerAmendment',
  'operator.decideCase',
] as const satisfies OrderCommandName[];

/** What a command says beside naming its order. */
export type OrderDetails<Name extends OrderCommandName> = Omit<
  z.input<(typeof operatorOrderCommands)[Name]['input']>,
  'order'
>;
