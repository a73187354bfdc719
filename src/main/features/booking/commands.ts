import type { CommandInput } from '../../../domain/commands/index.ts';
import type { Booking } from '../../../domain/invoices/booking.ts';
import { documentName, type Acceptance } from '../../../domain/invoices/document.ts';
import { formatRupees, type Paise } from '../../../domain/money.ts';
import { tolerancePath } from '../../../marketplace/invoice-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { uploadNext } from '../orders/evidence-store.ts';
import type { AboutOrder } from '../orders/request-commands.ts';

/** What changes the amount that is owed is shown only once the marketplace has taken it. */
const NOTHING_YET = (): Record<string, never> => ({});

export const bookDocument: OfficeKind<Booking & { id: string; companyId?: string }> = {
  name: 'invoices.book',
  topics: ['orders', 'selling'],
  describe: (document) => `Book ${documentName(document)}`,
  intent: (input) => ({ name: 'invoices.book', input }),
  preview: NOTHING_YET,
  files: ({ file }) => (file ? [file] : []),
  async upload(payload, context) {
    const files = await uploadNext(payload.file ? [payload.file] : [], context);
    return files && { ...payload, file: files[0]! };
  },
};

export const giveVerdict: OfficeKind<CommandInput<'invoices.confirm'> & { about: string }> = {
  name: 'invoices.confirm',
  topics: ['selling'],
  describe: ({ about, rejection }) => `${rejection === null ? 'Confirm' : 'Reject'} ${about}`,
  typed: ({ rejection }) => ({ form: null, words: rejection }),
  intent: ({ about: _about, ...input }) => ({ name: 'invoices.confirm', input }),
  preview: NOTHING_YET,
};

type Accepted = AboutOrder & Omit<Acceptance, 'at' | 'name'> & { about: string };

export const acceptInvoice: OfficeKind<Accepted> = {
  name: 'invoices.accept',
  topics: ['orders'],
  describe: ({ about, poNumber }) => `Accept ${about} on ${poNumber}`,
  typed: ({ note }) => ({ form: null, words: note }),
  intent: ({ about: _about, poNumber: _poNumber, ...input }) => ({
    name: 'invoices.accept',
    input,
  }),
  preview: NOTHING_YET,
};

export const setTolerance: OfficeKind<{ companyId: string; tolerance: Paise }> = {
  name: 'invoices.setTolerance',
  topics: ['company'],
  describe: ({ tolerance }) => `Set the tolerance for invoices to ${formatRupees(tolerance)}`,
  subject: ({ companyId }) => companyId,
  intent: (input) => ({ name: 'invoices.setTolerance', input }),
  preview: ({ companyId, tolerance }) => ({ [tolerancePath(companyId)]: tolerance }),
};
