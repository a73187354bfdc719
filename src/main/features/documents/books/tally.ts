import { isoDate } from '../../../../domain/dates.ts';
import { sumTax } from '../../../../domain/gst.ts';
import { decimalRupees, proportion, type Paise } from '../../../../domain/money.ts';
import type { Order, OrderLine } from '../../../../domain/order.ts';
import { expectedDay, formatDay } from '../../../../domain/delivery-dates.ts';
import { standingLines } from '../../../../domain/spend/standing.ts';
import { sellerLedger, type TallySettings } from '../../../../domain/spend/tally-settings.ts';
import { itemName, mastersOf, tallyState, taxesOf, unitOf } from './tally-masters.ts';
import { importFile, type XmlElement } from './tally-xml.ts';

export interface TallyJob {
  orders: Order[];
  settings: TallySettings;
}

export interface TallyMastersJob extends TallyJob {
  newMasters: string[];
}

/** In Tally a debit is negative, and "deemed positive". */
function debit(amount: Paise): XmlElement[] {
  return [
    ['ISDEEMEDPOSITIVE', 'Yes'],
    ['AMOUNT', decimalRupees(-amount)],
  ];
}

function inventoryEntry(line: OrderLine, order: Order, settings: TallySettings): XmlElement {
  // Where the tax is not known, the goods carry the whole amount.
  const value = line.taxable + line.unsplit;
  const quantity = `${line.quantity} ${unitOf(line)}`;
  const quantities: XmlElement[] = [
    ['ACTUALQTY', quantity],
    ['BILLEDQTY', quantity],
  ];
  const due = formatDay(expectedDay(line, order.placedAt)).replaceAll(' ', '-');
  return [
    'ALLINVENTORYENTRIES.LIST',
    [
      ['STOCKITEMNAME', itemName(line)],
      ['RATE', `${decimalRupees(proportion(value, 1, line.quantity))}/${unitOf(line)}`],
      ...debit(value),
      ...quantities,
      [
        'BATCHALLOCATIONS.LIST',
        [
          ['ORDERNO', order.poNumber],
          ['ORDERDUEDATE', due],
          ['AMOUNT', decimalRupees(-value)],
          ...quantities,
        ],
      ],
      ['ACCOUNTINGALLOCATIONS.LIST', [['LEDGERNAME', settings.purchases], ...debit(value)]],
    ],
  ];
}

/**
 * The order as it stands, under an id that makes it replace an earlier export's. Where nothing
 * stands it is deleted: some editions answer Cancel with a second voucher, and keep the first.
 */
function voucher(order: Order, settings: TallySettings): XmlElement {
  const lines = standingLines(order);
  const totals = sumTax(lines);
  const identity = { REMOTEID: `wholesale-${order.id}`, VCHTYPE: 'Purchase Order' };
  const heading: XmlElement[] = [
    ['DATE', isoDate(order.placedAt).replaceAll('-', '')],
    ['VOUCHERTYPENAME', 'Purchase Order'],
    ['VOUCHERNUMBER', order.poNumber],
  ];
  if (lines.length === 0) return ['VOUCHER', heading, { ...identity, ACTION: 'Delete' }];

  const party = sellerLedger(order.seller, settings);
  const refunded = order.totals.total - totals.total;
  const narration = [
    order.reference && `Reference: ${order.reference}`,
    order.costCentre && `Cost centre: ${order.costCentre}`,
    refunded > 0 &&
      `Ordered for ${decimalRupees(order.totals.total)}, less ${decimalRupees(refunded)} refunded`,
  ];
  return [
    'VOUCHER',
    [
      ...heading,
      ['REFERENCE', order.poNumber],
      ['PARTYLEDGERNAME', party],
      order.seller.gstin ? ['PARTYGSTIN', order.seller.gstin] : null,
      order.placeOfSupply ? ['PLACEOFSUPPLY', tallyState(order.placeOfSupply)] : null,
      ['NARRATION', narration.filter(Boolean).join('. ')],
      ['ISINVOICE', 'No'],
      ...lines.map((line) => inventoryEntry(line, order, settings)),
      [
        'LEDGERENTRIES.LIST',
        [
          ['LEDGERNAME', party],
          ['ISPARTYLEDGER', 'Yes'],
          ['ISDEEMEDPOSITIVE', 'No'],
          ['AMOUNT', decimalRupees(totals.total)],
        ],
      ],
      ...taxesOf(totals, order.placeOfSupply, settings).map(({ ledger, amount }): XmlElement => [
        'LEDGERENTRIES.LIST',
        [['LEDGERNAME', ledger], ...debit(amount)],
      ]),
    ],
    { ...identity, ACTION: 'Create', OBJVIEW: 'Invoice Voucher View' },
  ];
}

export function tallyVouchers({ orders, settings }: TallyJob): Buffer {
  return importFile(
    'Vouchers',
    settings.company,
    orders.map((order) => voucher(order, settings)),
  );
}

/** Only those that the user confirmed as new: Create alters a master that Tally already has. */
export function tallyMasters({ orders, settings, newMasters }: TallyMastersJob): Buffer {
  const confirmed = new Set(newMasters);
  const masters = mastersOf(orders, settings)
    .filter(({ key }) => confirmed.has(key))
    .map(({ type, name, fields }): XmlElement => [
      type,
      [['NAME', name], ...fields],
      { NAME: name, ACTION: 'Create' },
    ]);
  return importFile('All Masters', settings.company, masters);
}
