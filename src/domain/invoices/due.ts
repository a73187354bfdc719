// When an invoice is to be paid: by its credit terms, and by section 15 of the MSMED Act.
import { DAY, isoDate, parseIsoDate } from '../dates.ts';
import type { MarketplaceSettings } from '../marketplace.ts';
import type { Order } from '../order.ts';
import { receiptOf, timeOfCount } from '../receipt.ts';
import { countedAt, type Invoice } from './invoices.ts';

export type MsmedPeriods = Pick<MarketplaceSettings, 'msmedMostDays' | 'msmedUnagreedDays'>;

/** Each is `yyyy-mm-dd`, and the last day on which a payment is in time. */
export interface DueDays {
  /** The earlier of the agreed day and the Act's. */
  due: string;
  /** Null unless the seller is micro or small, and until the goods are accepted. */
  msmed: string | null;
}

const daysAfter = (time: number, days: number): string => isoDate(time + days * DAY);

/** Without credit, an invoice is due on its own date. */
export function agreedDay(order: Order, { document }: Invoice): string {
  return daysAfter(countedAt(order, document), order.credit?.days ?? 0);
}

/**
 * Goods are accepted on delivery. Where a receipt objects to them in time, they are accepted when
 * that is put right. Until then this counts from delivery, as the good part was accepted.
 */
export function acceptedAt(
  order: Order,
  { shipments, notes }: Invoice,
  toObject: number,
): number | null {
  const times = shipments.flatMap(({ id, deliveredAt }) => {
    const receipt = receiptOf(order, id);
    const arrived = deliveredAt ?? (receipt && timeOfCount(receipt));
    if (arrived === undefined) return [];
    // An objection counts from when the seller can read it.
    const objects =
      receipt?.items.some(({ short, damaged }) => short + damaged > 0) &&
      isoDate(receipt.at) <= daysAfter(arrived, toObject);
    const putRight =
      objects && notes.find(({ kind, at }) => kind === 'credit' && at >= timeOfCount(receipt!));
    return [putRight ? putRight.at : arrived];
  });
  return times.length > 0 ? Math.min(...times) : null;
}

function msmedDay(order: Order, invoice: Invoice, periods: MsmedPeriods): string | null {
  const accepted = order.udyam ? acceptedAt(order, invoice, periods.msmedUnagreedDays) : null;
  if (accepted === null) return null;
  if (!order.credit) return daysAfter(accepted, periods.msmedUnagreedDays);
  // The Act holds a buyer to the agreed day, and only limits how late that can be.
  const [agreed, latest] = [agreedDay(order, invoice), daysAfter(accepted, periods.msmedMostDays)];
  return agreed < latest ? agreed : latest;
}

export function dueDaysOf(order: Order, invoice: Invoice, periods: MsmedPeriods): DueDays {
  const [agreed, msmed] = [agreedDay(order, invoice), msmedDay(order, invoice, periods)];
  return { due: msmed !== null && msmed < agreed ? msmed : agreed, msmed };
}

/** 0 up to and on the day itself. */
export function daysOverdue(due: string, now: number): number {
  return Math.max(0, Math.floor((now - (parseIsoDate(due) ?? now)) / DAY));
}
