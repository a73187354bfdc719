import type { Order, PlacedOrder } from '../../../domain/order.ts';

/** The rest of an order to which nothing has happened yet. */
export const NOTHING_APPENDED: Omit<Order, keyof PlacedOrder> = {
  status: 'OnHold',
  unsent: null,
  legacy: false,
  revision: 0,
  amendments: [],
  history: [],
  shipments: [],
  payments: [],
  refunds: [],
  receipts: [],
  taxDocuments: [],
  acceptances: [],
  promises: [],
  reminders: [],
  approvedBy: null,
  approvalSteps: [],
  cancellation: null,
  cases: [],
  pointsEarned: 0,
  paymentReference: null,
  declaredPaid: null,
};
