// Each list is in order of preference, and is held against a heading's bare letters.
const HEADINGS = {
  date: [
    /^(?:transaction|txn|trans?|post(?:ing|ed)?|txnposted)(?:date|dt)(?:time)?$/,
    /^date$/,
    /^value(?:date|dt)$/,
  ],
  narration: [
    /^(?:transaction|txn|tran)?(?:narration|description|particulars?)$/,
    /^(?:transaction|txn)?(?:remarks?|details)$/,
  ],
  reference: [
    /^utr(?:no|number)?$/,
    /^(?:chq|cheque)?(?:no)?ref(?:erence)?(?:no|number)?(?:chq|cheque)?(?:no|number)?$/,
    /^(?:chq|cheque|instrument)(?:no|number|id|details)?$/,
  ],
  withdrawal: [/^(?:withdrawals?|withdraws|debits?|dr)(?:amount|amt)?(?:dr)?$/],
  deposit: [/^(?:deposits?|credits?|cr)(?:amount|amt)?(?:cr)?$/],
  amount: [/^(?:transaction|txn)?(?:amount|amt)$/, /^debitcredit$/],
  balance: [/^(?:closing|running|available)?bal(?:ance)?(?:amount|amt)?$/],
};
const SIDE = /^(?:drcr|crdr|debitcredit|creditdebit|(?:transaction|txn)?type)$/;

/** From 0, and -1 for a column that the statement lacks. The sides hold Dr or Cr. */
export type Columns = Record<keyof typeof HEADINGS | 'side' | 'balanceSide', number>;

function lettersOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/\b(?:in )?(?:inr|rs)\b/g, '')
    .replace(/[^a-z]/g, '');
}

export function countHeadings(cells: readonly string[]): number {
  const forms = Object.values(HEADINGS).flat();
  return cells.map(lettersOf).filter((name) => forms.some((form) => form.test(name))).length;
}

/** Null unless these cells are a statement's headings. */
export function columnsOf(cells: readonly string[]): Columns | null {
  const names = cells.map(lettersOf);
  const find = (column: keyof typeof HEADINGS): number =>
    HEADINGS[column]
      .map((form) => names.findIndex((name) => form.test(name)))
      .find((at) => at >= 0) ?? -1;
  const date = find('date');
  if (date < 0) return null;
  const [narration, withdrawal, deposit] = [find('narration'), find('withdrawal'), find('deposit')];
  const isSplit = withdrawal >= 0 && deposit >= 0;
  const [amount, balance] = [isSplit ? -1 : find('amount'), find('balance')];
  if (narration < 0 || (!isSplit && amount < 0)) return null;

  const sides = names.flatMap((name, at) => (SIDE.test(name) && at !== amount ? at : []));
  // "Type" may as well hold NEFT or UPI, so a plainer heading goes first.
  sides.sort((a, b) => Number(names[a]!.endsWith('type')) - Number(names[b]!.endsWith('type')));
  const side = isSplit
    ? -1
    : (sides.find((at) => balance < 0 || at !== balance + 1) ?? sides[0] ?? -1);
  const balanceSide = sides.find((at) => balance >= 0 && at === balance + 1 && at !== side) ?? -1;
  return {
    date,
    narration,
    reference: find('reference'),
    amount,
    side,
    balance,
    balanceSide,
    ...(isSplit ? { withdrawal, deposit } : { withdrawal: -1, deposit: -1 }),
  };
}
