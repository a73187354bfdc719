// The commands that an order allows now. The office has the last word on each.
import type { Intent } from '../../../domain/commands/index.ts';
import type { OrderCommandName, OrderDetails } from '../../../domain/commands/operator-orders.ts';
import { isoDate } from '../../../domain/dates.ts';
import { gatewayRefunded, heldByGateway } from '../../../domain/gateway-money.ts';
import { formatRupees, parseRupees, type Paise } from '../../../domain/money.ts';
import { BEFORE_DISPATCH, isClosed, type Order } from '../../../domain/order.ts';
import {
  amountDue,
  amountSent,
  awaitsConfirmation,
  buyersReference,
} from '../../../domain/payment.ts';
import { Refusal } from '../../../domain/refusal.ts';
import {
  balanceDue,
  isDelivered,
  unconfirmedCash,
  unshippedItems,
} from '../../../domain/settlement.ts';
import { typedRupees } from '../../app/rupees-field.ts';
import { lineName } from '../../orders/labels.ts';
import type { Answers, Step, StepField } from '../inbox/step.tsx';

const NOTE: StepField = { name: 'note', label: 'Note for the buyer (optional)' };
const AS_ORDERED: StepField = {
  name: 'asOrdered',
  label: 'As ordered, even if the catalogue has changed',
  type: 'check',
};
const DESPITE: StepField = {
  name: 'despite',
  label: 'Go ahead although the buyer has asked to cancel',
  type: 'check',
};

function on<Name extends OrderCommandName>(order: Order, name: Name, details: OrderDetails<Name>) {
  return { name, input: { ...details, order: order.id } } as Intent;
}

function paiseIn(answers: Answers, field: string): Paise | undefined {
  const typed = answers[field];
  if (typed === undefined) return undefined;
  const paise = parseRupees(typed);
  if (!paise) throw new Refusal('invalid', 'Enter an amount in rupees, such as 25,000.', field);
  return paise;
}

function cashSteps(order: Order): Step[] {
  const cash = unconfirmedCash(order);
  if (cash === 0) return [];
  const confirm: Step = {
    label: 'Confirm cash',
    description:
      'Do this once the cash is in the marketplace’s account. The seller can then be paid.',
    done: 'Cash confirmed',
    isPrimary: true,
    fields: [{ name: 'amount', label: 'Amount received (₹)', initial: typedRupees(cash) }],
    intent: (answers) =>
      on(order, 'operator.confirmCash', { amount: paiseIn(answers, 'amount') ?? 0 }),
  };
  return [confirm];
}

export function moneySteps(order: Order): Step[] {
  const [awaited, owed] = [
    awaitsConfirmation(order),
    Math.max(0, -balanceDue(order)) + gatewayRefunded(order, 'failed'),
  ];
  const amount = typedRupees(awaited ? amountSent(order) : amountDue(order) || null);
  const pay: Step = {
    label: awaited ? 'Confirm payment' : 'Record a payment',
    description: 'Do this once the money is in the marketplace’s account.',
    done: 'Payment recorded',
    isPrimary: awaited,
    fields: [
      { name: 'amount', label: 'Amount received (₹)', initial: amount },
      { name: 'reference', label: 'Reference', initial: (awaited && buyersReference(order)) || '' },
      { name: 'transferAmount', label: 'Whole transfer, if it pays several orders (₹)' },
    ],
    intent: (answers) =>
      on(order, 'operator.pay', {
        amount: paiseIn(answers, 'amount'),
        reference: answers.reference,
        transferAmount: paiseIn(answers, 'transferAmount'),
      }),
  };
  if (owed <= 0) return [...cashSteps(order), pay];
  const refund: Step = {
    label: 'Record refund',
    description: `Pay ${formatRupees(owed)} back through the bank first.`,
    amount: owed,
    done: 'Refund recorded',
    isPrimary: true,
    fields: [{ name: 'reason', label: 'Reason (optional)' }],
    intent: ({ reason }) => on(order, 'operator.refund', { reason }),
  };
  return [...cashSteps(order), refund, pay];
}

const moveFields = ({ cancellation }: Order): StepField[] =>
  cancellation ? [NOTE, DESPITE] : [NOTE];
const moved = ({ note, despite }: Answers) => ({ note, despiteCancellation: Boolean(despite) });

function quantityIn(answers: Answers, field: string): number {
  const typed = answers[field]?.trim() ?? '';
  if (!/^\d+$/.test(typed)) throw new Refusal('invalid', 'Enter a whole number, or 0.', field);
  return Number(typed);
}

function quantityFields(order: Order): StepField[] {
  return unshippedItems(order).map(({ line, quantity }) => ({
    name: `line${line}`,
    label: `${lineName(order.lines[line])} (${quantity} left)`,
    initial: String(quantity),
  }));
}

function declineStep(order: Order): Step {
  return {
    label: 'Decline lines',
    description: 'Give what the seller can supply. What was paid for the rest is to be paid back.',
    done: 'Lines declined',
    fields: [...quantityFields(order), { name: 'reason', label: 'Reason' }],
    intent(answers) {
      const supply = unshippedItems(order)
        .map(({ line }) => ({ line, quantity: quantityIn(answers, `line${line}`) }))
        .filter(({ line, quantity }) => quantity !== order.lines[line]!.quantity);
      if (supply.length === 0) throw new Refusal('invalid', 'Lower at least one quantity.');
      return on(order, 'operator.decline', { supply, reason: answers.reason ?? '' });
    },
  };
}

function shipStep(order: Order): Step {
  const left = unshippedItems(order);
  return {
    label: 'Ship',
    done: 'Shipment recorded',
    fields: [
      { name: 'carrier', label: 'Carrier' },
      { name: 'trackingNumber', label: 'Tracking number' },
      { name: 'invoiceNumber', label: 'Invoice number' },
      { name: 'invoiceDate', label: 'Invoice date', type: 'date', initial: isoDate(Date.now()) },
      ...quantityFields(order),
      ...moveFields(order),
    ],
    intent(answers) {
      const { carrier = '', trackingNumber = '', invoiceNumber = '', invoiceDate = '' } = answers;
      const items = left
        .map(({ line }) => ({ line, quantity: quantityIn(answers, `line${line}`) }))
        .filter(({ quantity }) => quantity > 0);
      if (items.length === 0) throw new Refusal('invalid', 'Ship at least one piece.');
      const papers = { carrier, trackingNumber, invoiceNumber, invoiceDate };
      return on(order, 'operator.ship', { ...moved(answers), ...papers, items });
    },
  };
}

export function sellersSteps(order: Order): Step[] {
  const { status, shipments } = order;
  if (isClosed(status)) return [];
  const steps: Step[] = [];
  if (status === 'OnHold')
    steps.push({
      label: 'Accept order',
      done: 'Order accepted',
      fields: [...moveFields(order), AS_ORDERED],
      intent: (answers) =>
        on(order, 'operator.accept', { ...moved(answers), asOrdered: Boolean(answers.asOrdered) }),
    });
  else if (status === 'Pending')
    steps.push({
      label: 'Mark ready to ship',
      done: 'Ready to ship',
      fields: moveFields(order),
      intent: (answers) => on(order, 'operator.ready', moved(answers)),
    });
  else if (unshippedItems(order).length > 0) steps.push(shipStep(order));
  for (const [index, shipment] of shipments.entries())
    if (!isDelivered(shipment))
      steps.push({
        label: `Deliver shipment ${index + 1}`,
        description: `${shipment.carrier} ${shipment.trackingNumber} has reached the buyer.`,
        done: 'Delivery recorded',
        fields: [],
        intent: () => on(order, 'operator.deliver', { shipment: index + 1 }),
      });
  if (status !== 'OnHold')
    steps.push({
      label: 'Promise a date',
      description: 'For all that is still to come. Without a date, it confirms those that stand.',
      done: 'Date promised',
      fields: [{ name: 'date', label: 'Delivered by', type: 'date' }, NOTE],
      intent: ({ date, note }) => on(order, 'operator.promise', { date, note }),
    });
  if (BEFORE_DISPATCH.includes(status)) steps.push(declineStep(order));
  const payBack =
    heldByGateway(order) > 0
      ? '. What came through the gateway goes back by itself: pay back only the rest.'
      : ', so pay it back.';
  steps.push(
    BEFORE_DISPATCH.includes(status)
      ? {
          label: 'Cancel order',
          keep: 'Keep the order',
          description: `Stock and points go back. What was paid is recorded as refunded${payBack}`,
          done: 'Order cancelled',
          fields: [NOTE],
          intent: ({ note }) => on(order, 'operator.cancel', { note }),
        }
      : {
          label: 'Close short',
          description: `What has not arrived is given up and recorded as refunded${payBack}`,
          done: 'Order closed',
          fields: [{ name: 'reason', label: 'Reason' }],
          intent: ({ reason = '' }) => on(order, 'operator.close', { reason }),
        },
  );
  return steps;
}
