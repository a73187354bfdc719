import type { bookingCalls } from '../../../domain/api/booking.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { pushKey } from '../../../domain/ids.ts';
import {
  acceptable,
  awaitingSeller,
  entriesOfBooking,
  entriesOfConfirmation,
} from '../../../domain/invoices/book.ts';
import type { Booking } from '../../../domain/invoices/booking.ts';
import { documentKey, documentName, ROUNDING } from '../../../domain/invoices/document.ts';
import type { Paise } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may, ROLE_LABELS } from '../../../domain/roles.ts';
import { MATCHING, toleranceOf } from '../../../marketplace/invoice-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { requireSeller } from '../capacities/capacities.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { keepForSending } from '../orders/evidence-store.ts';
import { requireSentOrder } from '../orders/read-orders.ts';
import { requireSellerOrder } from '../seller-orders/read-orders.ts';
import { acceptInvoice, bookDocument, giveVerdict, setTolerance } from './commands.ts';
import { COPY_TABLES, listCopies } from './copies.ts';
import { ANSWER_TABLES, answerPiles, copiesToConfirm } from './piles.ts';

type Desk = Pick<DeskContext, 'sync' | 'catalogue' | 'sellerHistory' | 'link' | 'folder'>;

function companyFor(desk: Desk, duty: 'bookInvoices' | 'acceptInvoices'): string {
  const { id, role } = requireCompany(desk);
  if (may(role, duty)) return id;
  const what = duty === 'bookInvoices' ? 'book invoices' : 'decide what is paid. Ask finance';
  throw new Refusal('forbidden', `Your role, ${ROLE_LABELS[role]}, cannot ${what}.`);
}

function tolerance(desk: Desk): Paise {
  const company = companyOf(desk);
  return company ? toleranceOf(desk.sync.data, company.id) : ROUNDING;
}

function waiting<Payload>({ sync }: Desk, kind: OfficeKind<Payload>): Payload[] {
  return sync.outbox
    .ofKind(kind)
    .flatMap(({ state, payload }) => (state === 'waiting' ? [payload] : []));
}

/** It is checked here as the office will check it, so that a mistake shows in the form. */
function book(desk: Desk, booking: Booking, bookedBy: 'seller' | 'buyer'): void {
  const companyId = bookedBy === 'buyer' ? companyFor(desk, 'bookInvoices') : undefined;
  if (!companyId) requireSeller(desk, 'fulfil');
  const orders = booking.parts.map(({ orderId }) =>
    companyId ? requireSentOrder(desk, orderId) : requireSellerOrder(desk, orderId),
  );
  const isSame = (other: Booking): boolean =>
    documentKey(other) === documentKey(booking) &&
    other.sellerGstin === booking.sellerGstin &&
    other.source === booking.source;
  if (waiting(desk, bookDocument).some(isSame))
    throw new Refusal('conflict', `${documentName(booking)} is in the outbox already.`, 'number');
  const id = pushKey();
  const stamp = { id, bookedBy, tolerance: tolerance(desk), signature: null, at: desk.link.now() };
  entriesOfBooking(booking, orders, stamp);
  keepForSending(desk.folder, desk.sync.session.require(), booking.file ? [booking.file] : []);
  desk.sync.outbox.add(bookDocument, { ...booking, id, companyId });
}

export const booking: Feature<Handlers<typeof bookingCalls>> = {
  watches: [{ owner: 'company', node: MATCHING, topics: ['company'] }],
  projections: [ANSWER_TABLES, COPY_TABLES],
  piles: answerPiles,
  commands: [bookDocument, giveVerdict, acceptInvoice, setTolerance],
  open: (desk) => ({
    'invoices.book': ({ as, ...document }) => book(desk, document, as),
    'invoices.confirm': (verdict) => {
      requireSeller(desk, 'fulfil');
      const order = requireSellerOrder(desk, verdict.orderId);
      const copy = awaitingSeller(order, verdict.documentId);
      if (verdict.rejection === null) entriesOfConfirmation(copy, [order], desk.link.now());
      desk.sync.outbox.add(giveVerdict, { ...verdict, about: documentName(copy) });
    },
    'invoices.accept': (acceptance) => {
      const companyId = companyFor(desk, 'acceptInvoices');
      const order = requireSentOrder(desk, acceptance.orderId);
      const about = documentName(acceptable(order, acceptance.invoice, acceptance.billed).document);
      const { poNumber } = order;
      desk.sync.outbox.add(acceptInvoice, {
        ...acceptance,
        id: pushKey(),
        companyId,
        poNumber,
        about,
      });
    },
    'invoices.waiting': ({ orderId }) => {
      const isHere = (about: { orderId: string }): boolean => about.orderId === orderId;
      return [
        ...waiting(desk, bookDocument)
          .filter(({ parts }) => parts.some(isHere))
          .map((each) => bookDocument.describe(each)),
        ...waiting(desk, giveVerdict)
          .filter(isHere)
          .map((each) => giveVerdict.describe(each)),
        ...waiting(desk, acceptInvoice)
          .filter(isHere)
          .map((each) => acceptInvoice.describe(each)),
      ];
    },
    'invoices.toConfirm': () => copiesToConfirm(desk),
    'invoices.copies': () => listCopies(desk),
    'invoices.tolerance': () => tolerance(desk),
    'invoices.setTolerance': ({ tolerance: paise }) => {
      const companyId = companyFor(desk, 'acceptInvoices');
      desk.sync.outbox.add(setTolerance, { companyId, tolerance: paise });
    },
  }),
};
