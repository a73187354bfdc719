import { MOST_SHARES, type BankCredit } from '../../../domain/bank/credit.ts';
import { looksLikeUtr } from '../../../domain/bank/narration.ts';
import type { Identity } from '../../../domain/bank/repeats.ts';
import { shareOf, shareOut, suggestFor, type Debt } from '../../../domain/bank/shares.ts';
import { formatRupees, sumOf, type Paise } from '../../../domain/money.ts';
import { amountDue } from '../../../domain/payment.ts';
import { transferKey } from '../../../domain/registers.ts';
import type { FoundOrder } from '../../../marketplace/find-orders.ts';
import type { Clues, KnownReference } from './look-up.ts';
import { PAYMENT_LABELS } from '../../../domain/order.ts';

type Match = Pick<BankCredit, 'transfer' | 'shares' | 'byHand' | 'note' | 'suggestions'>;

/** Matches one statement's new credits in turn, each after what the earlier ones pay. */
export class Matcher {
  readonly #awaited: readonly Debt[];
  readonly #inFile: ReadonlySet<string>;
  readonly #paid = new Map<string, Paise>();
  readonly #taken = new Set<string>();

  /** `inFile` has the ids of all the statement's credits. */
  constructor(awaited: readonly Debt[], inFile: ReadonlySet<string>) {
    this.#awaited = awaited;
    this.#inFile = inFile;
  }

  match(amount: Paise, { mayRepeat }: Identity, { references, named, numbered }: Clues): Match {
    // A code that another credit has is the payer's account or the like, or else this is a repeat.
    const free = references.filter(({ code, credit }) => credit === null && !this.#taken.has(code));
    const twin = references.find(
      ({ credit }) => credit?.includes(`_${amount}_`) && !this.#inFile.has(credit),
    );
    const own = ownReference(free, amount);
    const used = own?.register?.used ?? 0;
    const orders = [
      ...new Map(
        [...(own?.given ?? []), ...named].map((found) => [found.order.id, found]),
      ).values(),
    ];
    const debts = orders.map((found) => this.#after(debtOf(found)));

    const repeats = mayRepeat || twin !== undefined;
    const isOwn = own !== undefined && used <= amount && !repeats;
    if (isOwn) this.#taken.add(own.code);
    const byHand = isOwn ? used : 0;
    const doubt = repeats
      ? 'An earlier statement has a credit much like it. Set it aside if it is the same one.'
      : doubtAbout(amount, own, orders);
    const shares = doubt === null ? shareOut(amount - byHand, debts) : [];
    for (const share of shares)
      this.#paid.set(share.orderId, (this.#paid.get(share.orderId) ?? 0) + share.amount);

    const match = {
      transfer: isOwn ? own.code : null,
      shares,
      byHand,
      note: null,
      suggestions: [],
    };
    const left = amount - byHand - sumOf(shares, (share) => share.amount);
    if (left === 0) return match;
    const byNumber = orders.length === 0 && !repeats ? this.#byNumber(left, numbered) : null;
    if (byNumber) return { ...match, ...byNumber, note: doubt ?? byNumber.note };
    if (orders.length === 0) {
      const suggestions = repeats
        ? []
        : suggestFor(
            left,
            this.#awaited.map((debt) => this.#after(debt)),
          );
      return {
        ...match,
        note: doubt ?? (byHand > 0 ? `${formatRupees(left)} is left over.` : 'It names no order.'),
        suggestions,
      };
    }
    if (shares.length > 0) return { ...match, note: `${formatRupees(left)} is more than is due.` };
    const suggestions = debts
      .slice(0, MOST_SHARES)
      .map((debt) => shareOf({ ...debt, amount: Math.min(debt.amount || left, left) }));
    return { ...match, note: doubt ?? 'Nothing is due on the order that it names.', suggestions };
  }

  /** Only suggested, as the payer may be another company with the same PO number. */
  #byNumber(left: Paise, numbered: FoundOrder[]): Pick<Match, 'note' | 'suggestions'> | null {
    const open = numbered
      .map((found) => this.#after(debtOf(found)))
      .filter(({ amount }) => amount > 0);
    if (open.length === 0) return null;
    const exact = suggestFor(left, open);
    const suggestions =
      exact.length > 0
        ? exact
        : open
            .slice(0, MOST_SHARES)
            .map((debt) => shareOf({ ...debt, amount: Math.min(debt.amount, left) }));
    const first = numbered.filter(({ order }) => order.id === suggestions[0]!.orderId);
    const note =
      doubtAbout(left, undefined, first) ??
      'It has this PO number. Check that the payer is the order’s company.';
    return { note, suggestions };
  }

  #after(debt: Debt): Debt {
    const paid = this.#paid.get(debt.orderId);
    return paid ? { ...debt, amount: debt.amount - paid } : debt;
  }
}

function debtOf({ order, companyId }: FoundOrder): Debt {
  const { id: orderId, poNumber, checkoutId } = order;
  return { orderId, poNumber, checkoutId, companyId, amount: amountDue(order) };
}

/** A buyer may give any code, such as one that a bank prints on every row, so an odd one needs the amount too. */
function ownReference(
  references: readonly KnownReference[],
  amount: Paise,
): KnownReference | undefined {
  const isDue = (given: FoundOrder[]): boolean =>
    sumOf(given, ({ order }) => amountDue(order)) === amount;
  return (
    references.find(({ register }) => register) ??
    references.find(
      ({ code, given }) => given.length > 0 && (looksLikeUtr(code) || isDue(given)),
    ) ??
    references.find(({ code }) => looksLikeUtr(code))
  );
}

function doubtAbout(
  amount: Paise,
  own: KnownReference | undefined,
  orders: readonly FoundOrder[],
): string | null {
  const register = own?.register;
  if (register && register.used > amount)
    return `${formatRupees(register.used)} was recorded by hand under ${own.code}, which is more than came.`;
  if (
    new Set([...orders, ...(register ? [register] : [])].map(({ companyId }) => companyId)).size > 1
  )
    return 'It points to orders of more than one company.';
  const faulty = orders.find(({ faults }) => faults.length > 0);
  if (faulty) return `${faulty.order.poNumber} cannot be read in full.`;
  for (const { order } of orders) {
    const unnamed = order.payments.find(
      (each) => transferKey(each.reference) === null && each.amount <= amount,
    );
    if (!unnamed) continue;
    const method = order.payment ? ` (${PAYMENT_LABELS[order.payment.method]})` : '';
    return `${order.poNumber} has a payment of ${formatRupees(unnamed.amount)}${method} that was recorded without a reference. Set this credit aside if it is the same one.`;
  }
  return null;
}
