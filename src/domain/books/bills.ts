// Bill-wise references: which invoice or advance each of an order's ledger rows opens or settles.
import type { LedgerRow } from '../invoices/ledger.ts';
import type { Paise } from '../money.ts';
import type { Order } from '../order.ts';

export interface BillReference {
  name: string;
  type: 'New Ref' | 'Agst Ref' | 'Advance';
  /** Positive where the buyer owes more. */
  amount: Paise;
  /** Of a bill that opens on credit. */
  creditDays?: number;
}

interface Bill {
  name: string;
  balance: Paise;
}

const ADVANCE = 'advance';

/**
 * A row settles the invoice that it names, and then the oldest. Money beyond that is an advance under
 * the PO number. A row depends only on earlier ones, so a later one changes no exported voucher.
 */
export function billReferences(order: Order, rows: readonly LedgerRow[]): BillReference[][] {
  const bills = new Map<string, Bill>();

  function settle({ invoice, amount }: LedgerRow, references: BillReference[]): Paise {
    const own = bills.get(invoice ?? '');
    let left = amount;
    for (const bill of [...(own ? [own] : []), ...bills.values()]) {
      if (bill.balance * left >= 0) continue;
      const part = Math.sign(left) * Math.min(Math.abs(left), Math.abs(bill.balance));
      references.push({ name: bill.name, type: 'Agst Ref', amount: part });
      bill.balance += part;
      left -= part;
    }
    return left;
  }

  function open({ id, kind, invoice, reference }: LedgerRow, amount: Paise): BillReference {
    const isBill = kind === 'invoice' || kind === 'debit';
    const named = invoice ?? '';
    const ownKey = kind === 'invoice' ? named : isBill ? id : ADVANCE;
    const key = amount > 0 && bills.has(named) ? named : ownKey;
    const known = bills.get(key);
    const name = known?.name ?? (isBill ? reference : null) ?? order.poNumber;
    bills.set(key, { name, balance: (known?.balance ?? 0) + amount });
    if (known) return { name, type: 'Agst Ref', amount };
    if (kind === 'payment') return { name, type: 'Advance', amount };
    const credit = isBill && order.credit && { creditDays: order.credit.days };
    return { name, type: 'New Ref', amount, ...credit };
  }

  return rows.map((row) => {
    const references: BillReference[] = [];
    const left = settle(row, references);
    return left === 0 ? references : [...references, open(row, left)];
  });
}
