import { sellerLedger, type BookNames } from '../../../domain/books/names.ts';
import { isoDate } from '../../../domain/dates.ts';
import { sumTax } from '../../../domain/gst.ts';
import { decimalRupees } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { standingLines } from '../../../domain/spend/standing.ts';
import type { XmlElement } from '../documents/books/tally-xml.ts';
import {
  debit,
  deletion,
  goodsValue,
  inventoryEntry,
  tallyState,
  taxesOf,
  voucherElement,
  type Heading,
} from './tally-parts.ts';

export function orderHeading({ id, poNumber, placedAt }: Order): Heading {
  return { id, type: 'Purchase Order', number: poNumber, date: isoDate(placedAt) };
}

/** The order as it stands, at its own prices. Where nothing stands it is deleted. */
export function orderVoucher(order: Order, names: BookNames): XmlElement {
  const lines = standingLines(order);
  if (lines.length === 0) return deletion(orderHeading(order));

  const totals = sumTax(lines);
  const party = sellerLedger(order.seller, names);
  const refunded = order.totals.total - totals.total;
  const narration = [
    order.reference && `Reference: ${order.reference}`,
    order.costCentre && `Cost centre: ${order.costCentre}`,
    refunded > 0 &&
      `Ordered for ${decimalRupees(order.totals.total)}, less ${decimalRupees(refunded)} refunded`,
  ];
  return voucherElement(
    orderHeading(order),
    [
      ['REFERENCE', order.poNumber],
      ['PARTYLEDGERNAME', party],
      order.seller.gstin ? ['PARTYGSTIN', order.seller.gstin] : null,
      order.placeOfSupply ? ['PLACEOFSUPPLY', tallyState(order.placeOfSupply)] : null,
      ['NARRATION', narration.filter(Boolean).join('. ')],
      ['ISINVOICE', 'No'],
      ...lines.map((line) =>
        inventoryEntry(line, { quantity: line.quantity, value: goodsValue(line), order }, names),
      ),
      [
        'LEDGERENTRIES.LIST',
        [['LEDGERNAME', party], ['ISPARTYLEDGER', 'Yes'], ...debit(-totals.total)],
      ],
      ...taxesOf(totals, order.placeOfSupply, names).map(({ ledger, amount }): XmlElement => [
        'LEDGERENTRIES.LIST',
        [['LEDGERNAME', ledger], ...debit(amount)],
      ]),
    ],
    { ACTION: 'Create', OBJVIEW: 'Invoice Voucher View' },
  );
}
