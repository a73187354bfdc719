// What Tally's vouchers are made of. They are plain data, so the desk loads no XML library.
import { itemName, purchaseLedger, unitName, type BookNames } from '../../../domain/books/names.ts';
import { expectedDay, formatDay } from '../../../domain/delivery-dates.ts';
import type { TaxSplit } from '../../../domain/gst.ts';
import { decimalRupees, proportion, type Paise } from '../../../domain/money.ts';
import type { Order, OrderLine } from '../../../domain/order.ts';
import { stateName, stateTaxLabel } from '../../../domain/states.ts';
import type { XmlElement } from '../documents/books/tally-xml.ts';

export interface Heading {
  id: string;
  type: string;
  number: string;
  /** `yyyy-mm-dd`. */
  date: string;
}

export const tallyDate = (date: string): string => date.replaceAll('-', '');

export function tallyState(code: string): string {
  return code === '01' ? 'Jammu & Kashmir' : stateName(code);
}

/** In Tally a debit is negative, and "deemed positive". */
export function debit(amount: Paise): XmlElement[] {
  return [
    ['ISDEEMEDPOSITIVE', amount >= 0 ? 'Yes' : 'No'],
    ['AMOUNT', decimalRupees(0 - amount)],
  ];
}

/** Where the tax is not known, the goods carry the whole amount. */
export const goodsValue = ({ taxable, unsplit }: TaxSplit): Paise => taxable + unsplit;

/** Tally drops a duty head of any other spelling, and says nothing. */
export function taxesOf(
  totals: TaxSplit,
  placeOfSupply: string | null,
  names: BookNames,
): { ledger: string; head: string; amount: Paise }[] {
  const local =
    stateTaxLabel(placeOfSupply) === 'UTGST'
      ? { ledger: names.utgst, head: 'UT Tax' }
      : { ledger: names.sgst, head: 'State Tax' };
  return [
    { ledger: names.cgst, head: 'CGST', amount: totals.cgst },
    { ...local, amount: totals.sgst },
    { ledger: names.igst, head: 'IGST', amount: totals.igst },
  ].filter(({ amount }) => amount !== 0);
}

/** `value` is negative for goods that go back. With an order, Tally counts them against it. */
export function inventoryEntry(
  line: OrderLine,
  { quantity, value, order }: { quantity: number; value: Paise; order: Order | null },
  names: BookNames,
): XmlElement {
  const unit = unitName(line, names);
  const quantities: XmlElement[] = [
    ['ACTUALQTY', `${quantity} ${unit}`],
    ['BILLEDQTY', `${quantity} ${unit}`],
  ];
  // An e-invoice can bill a fraction of a unit, to three places.
  const rate = proportion(Math.abs(value), 1000, Math.max(1, Math.round(quantity * 1000)));
  return [
    'ALLINVENTORYENTRIES.LIST',
    [
      ['STOCKITEMNAME', itemName(line, names)],
      ['RATE', `${decimalRupees(rate)}/${unit}`],
      ...debit(value),
      ...quantities,
      order && [
        'BATCHALLOCATIONS.LIST',
        [
          ['ORDERNO', order.poNumber],
          ['ORDERDUEDATE', formatDay(expectedDay(line, order.placedAt)).replaceAll(' ', '-')],
          ['AMOUNT', decimalRupees(0 - value)],
          ...quantities,
        ],
      ],
      [
        'ACCOUNTINGALLOCATIONS.LIST',
        [['LEDGERNAME', purchaseLedger(line, names)], ...debit(value)],
      ],
    ],
  ];
}

/** Its id makes it replace the voucher of an earlier import. */
export function voucherElement(
  { id, type, number, date }: Heading,
  children: readonly (XmlElement | null)[],
  attributes: Record<string, string>,
): XmlElement {
  return [
    'VOUCHER',
    [['DATE', tallyDate(date)], ['VOUCHERTYPENAME', type], ['VOUCHERNUMBER', number], ...children],
    { REMOTEID: `wholesale-${id}`, VCHTYPE: type, ...attributes },
  ];
}

/** Not Cancel: some editions answer that with a second voucher, and keep the first. */
export function deletion(heading: Heading): XmlElement {
  return voucherElement(heading, [], { ACTION: 'Delete' });
}
