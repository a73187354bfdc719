// The vouchers that post to the accounts. Tally names them from the buyer's side, so a seller's
// credit note is a Debit Note.
import type { BillReference } from '../../../domain/books/bills.ts';
import { purchaseLedger, sellerLedger, type BookNames } from '../../../domain/books/names.ts';
import type { Voucher, VoucherLine } from '../../../domain/books/vouchers.ts';
import { isoDate } from '../../../domain/dates.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { LEDGER_KINDS } from '../../../domain/invoices/ledger.ts';
import { decimalRupees, sumOf, type Paise } from '../../../domain/money.ts';
import type { XmlElement } from '../documents/books/tally-xml.ts';
import {
  debit,
  goodsValue,
  inventoryEntry,
  tallyDate,
  tallyState,
  taxesOf,
  voucherElement,
  type Heading,
} from './tally-parts.ts';

/** Tally takes a Payment or a Receipt only with a bank or cash on its other side. */
function typeOf({ kind, document, others }: Voucher): string {
  if (document) return kind === 'credit' ? 'Debit Note' : 'Purchase';
  if (!others.some(({ ledger }) => ['bank', 'card', 'cash'].includes(ledger))) return 'Journal';
  return kind === 'payment' ? 'Payment' : 'Receipt';
}

export function accountsHeading(voucher: Voucher): Heading {
  const { id, at, document, orders } = voucher;
  const number = document?.number ?? orders[0].poNumber;
  return { id, type: typeOf(voucher), number, date: isoDate(at) };
}

/** A note that corrects a price moves no goods, and a charge that the order lacks has none. */
export function isStock({ ordered, quantity }: VoucherLine, { items }: BookNames): boolean {
  return items !== 'none' && ordered !== undefined && quantity > 0;
}

export function ledgerOfLine({ ordered, order }: VoucherLine, names: BookNames): string {
  return purchaseLedger(ordered ?? order.lines[0]!, names);
}

/** All but the seller and the stock items, each ledger once. A debit is positive. */
function postingsOf({ kind, lines, others }: Voucher, names: BookNames): [string, Paise][] {
  const sign = kind === 'credit' ? -1 : 1;
  const ofLines = [
    ...lines
      .filter((line) => !isStock(line, names))
      .map((line) => ({ ledger: ledgerOfLine(line, names), amount: goodsValue(line) })),
    ...lines.flatMap((line) => taxesOf(line, line.order.placeOfSupply, names)),
  ];
  const postings = [
    ...ofLines.map(({ ledger, amount }) => ({ ledger, amount: sign * amount })),
    ...others.map(({ ledger, amount }) => ({ ledger: names[ledger], amount })),
  ];
  return [...groupBy(postings, ({ ledger }) => ledger)]
    .map(([ledger, same]): [string, Paise] => [ledger, sumOf(same, ({ amount }) => amount)])
    .filter(([, amount]) => amount !== 0);
}

function billAllocation({ name, type, amount, creditDays }: BillReference): XmlElement {
  return [
    'BILLALLOCATIONS.LIST',
    [
      ['NAME', name],
      creditDays ? ['BILLCREDITPERIOD', `${creditDays} Days`] : null,
      ['BILLTYPE', type],
      ['AMOUNT', decimalRupees(amount)],
    ],
  ];
}

export function accountsVoucher(voucher: Voucher, names: BookNames): XmlElement {
  const { kind, reference, orders, document, amount, bills } = voucher;
  const [{ seller, placeOfSupply }] = orders;
  const party = sellerLedger(seller, names);
  const gstin = document && (document.sellerGstin ?? seller.gstin);
  const stock = voucher.lines
    .filter((line) => isStock(line, names))
    .map((line) => {
      const value = kind === 'credit' ? -goodsValue(line) : goodsValue(line);
      const order = names.tracksOrders && kind === 'invoice' ? line.order : null;
      return inventoryEntry(line.ordered!, { quantity: line.quantity, value, order }, names);
    });
  const isInvoice = stock.length > 0;
  const entries = isInvoice ? 'LEDGERENTRIES.LIST' : 'ALLLEDGERENTRIES.LIST';
  const what = [LEDGER_KINDS[kind], reference].filter(Boolean).join(' ');
  return voucherElement(
    accountsHeading(voucher),
    [
      reference ? ['REFERENCE', reference] : null,
      document && ['REFERENCEDATE', tallyDate(document.date)],
      ['PARTYLEDGERNAME', party],
      gstin ? ['PARTYGSTIN', gstin] : null,
      document && seller.state ? ['STATENAME', tallyState(seller.state)] : null,
      document && placeOfSupply ? ['PLACEOFSUPPLY', tallyState(placeOfSupply)] : null,
      ['NARRATION', `${what}, for ${orders.map(({ poNumber }) => poNumber).join(', ')}`],
      ['ISINVOICE', isInvoice ? 'Yes' : 'No'],
      ...stock,
      [
        entries,
        [
          ['LEDGERNAME', party],
          ['ISPARTYLEDGER', 'Yes'],
          ...debit(-amount),
          ...bills.map(billAllocation),
        ],
      ],
      ...postingsOf(voucher, names).map(([ledger, posted]): XmlElement => [
        entries,
        [['LEDGERNAME', ledger], ...debit(posted)],
      ]),
    ],
    { ACTION: 'Create', OBJVIEW: isInvoice ? 'Invoice Voucher View' : 'Accounting Voucher View' },
  );
}
