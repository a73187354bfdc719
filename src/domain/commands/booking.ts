import { keyField } from '../fields.ts';
import {
  acceptanceSchema,
  bookingSchema,
  toleranceSchema,
  verdictSchema,
} from '../invoices/booking.ts';
import { command } from './command.ts';

export const bookingCommands = {
  /** A buyer names its company. Without one it is the orders' seller, or an operator for it. */
  'invoices.book': command(
    'user',
    bookingSchema.extend({ id: keyField, companyId: keyField.optional() }),
  ).returns(),
  'invoices.confirm': command('seller-or-operator', verdictSchema).returns(),
  'invoices.accept': command(
    'user',
    acceptanceSchema.extend({ id: keyField, companyId: keyField }),
  ).returns(),
  'invoices.setTolerance': command(
    'user',
    toleranceSchema.extend({ companyId: keyField }),
  ).returns(),
};
