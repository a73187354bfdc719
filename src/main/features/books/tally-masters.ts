// The units, ledgers and stock items that vouchers name, and that Tally must have.
import type { TallyMaster } from '../../../domain/api/books.ts';
import {
  itemName,
  purchaseLedger,
  sellerLedger,
  unitName,
  type BookNames,
  type Ledger,
} from '../../../domain/books/names.ts';
import type { Voucher } from '../../../domain/books/vouchers.ts';
import type { TaxSplit } from '../../../domain/gst.ts';
import type { Order, OrderLine } from '../../../domain/order.ts';
import { standingLines } from '../../../domain/spend/standing.ts';
import { printable } from '../documents/books/printable.ts';
import type { Children, XmlElement } from '../documents/books/tally-xml.ts';
import { isStock, ledgerOfLine } from './tally-accounts.ts';
import { tallyState, taxesOf } from './tally-parts.ts';

type Master = Omit<TallyMaster, 'exported'> & { element: XmlElement };

const GROUPS: Partial<Record<Ledger, string>> = {
  bank: 'Bank Accounts',
  card: 'Bank OD A/c',
  cash: 'Cash-in-Hand',
  points: 'Indirect Incomes',
  tds: 'Duties & Taxes',
  setOff: 'Current Assets',
  roundOff: 'Indirect Expenses',
};

// A stock item needs its unit.
const IN_TURN: readonly Master['type'][] = ['UNIT', 'LEDGER', 'STOCKITEM'];

/** For the Purchase Order vouchers of `orders`, and for `vouchers`. Each comes once. */
export function mastersOf(
  orders: readonly Order[],
  vouchers: readonly Voucher[],
  names: BookNames,
): Master[] {
  const masters = new Map<string, Master>();
  const add = (type: Master['type'], typed: string, fields: Children): void => {
    const name = printable(typed);
    // Tally tells names apart regardless of case.
    const key = `${type} ${name.toLowerCase()}`;
    if (masters.has(key)) return;
    const element: XmlElement = [
      type,
      [['NAME', name], ...fields],
      { NAME: name, ACTION: 'Create' },
    ];
    masters.set(key, { key, type, name, element });
  };
  const addSeller = ({ seller }: Order): void =>
    add('LEDGER', sellerLedger(seller, names), [
      ['PARENT', 'Sundry Creditors'],
      ['ISBILLWISEON', 'Yes'],
      seller.gstin ? ['PARTYGSTIN', seller.gstin] : null,
      seller.state ? ['LEDSTATENAME', tallyState(seller.state)] : null,
    ]);
  const addLedgers = (purchases: string, split: TaxSplit, { placeOfSupply }: Order): void => {
    add('LEDGER', purchases, [
      ['PARENT', 'Purchase Accounts'],
      ['AFFECTSSTOCK', names.items === 'none' ? 'No' : 'Yes'],
    ]);
    for (const { ledger, head } of taxesOf(split, placeOfSupply, names)) {
      add('LEDGER', ledger, [
        ['PARENT', 'Duties & Taxes'],
        ['TAXTYPE', 'GST'],
        ['GSTDUTYHEAD', head],
      ]);
    }
  };
  const addItem = (line: OrderLine): void => {
    add('UNIT', unitName(line, names), [['ISSIMPLEUNIT', 'Yes']]);
    add('STOCKITEM', itemName(line, names), [
      ['BASEUNITS', unitName(line, names)],
      ['DESCRIPTION', line.name],
      line.hsn ? ['GSTDETAILS.LIST', [['HSNCODE', line.hsn]]] : null,
    ]);
  };

  for (const order of orders) {
    for (const line of standingLines(order)) {
      addLedgers(purchaseLedger(line, names), line, order);
      addSeller(order);
      addItem(line);
    }
  }
  for (const voucher of vouchers) {
    addSeller(voucher.orders[0]);
    for (const line of voucher.lines) {
      addLedgers(ledgerOfLine(line, names), line, line.order);
      if (isStock(line, names)) addItem(line.ordered!);
    }
    for (const { ledger } of voucher.others)
      add('LEDGER', names[ledger], [['PARENT', GROUPS[ledger]!]]);
  }
  return IN_TURN.flatMap((type) => [...masters.values()].filter((each) => each.type === type));
}
