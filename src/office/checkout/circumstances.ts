// Reads what a checkout or a request for approval is held against. The company must be locked.
import { budgetNamed, budgetWith, periodAround } from '../../domain/budget.ts';
import type { Circumstances } from '../../domain/checkout-review.ts';
import type { Allowance } from '../../domain/clearance.ts';
import type { SeenCheckout } from '../../domain/commands/checkout.ts';
import { sumOf, type Paise } from '../../domain/money.ts';
import type { Person } from '../../domain/order.ts';
import type { Member } from '../../domain/team.ts';
import { approvalPath, readApproval } from '../../marketplace/approval-record.ts';
import { CART, removalUpdates } from '../../marketplace/cart-updates.ts';
import { PURCHASE_RULES, quoteRuleOf, CHAINS, chainsOf } from '../../marketplace/chain-record.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { dayTallyPath, spendTallyPath } from '../../marketplace/office-records.ts';
import { companyPath, userPath } from '../../marketplace/paths.ts';
import { balanceOf } from '../../marketplace/points-record.ts';
import { addressBookOf } from '../../marketplace/company-record.ts';
import { budgetsOf, membersOf } from '../../marketplace/read-team.ts';
import { readProfile, REGISTRATION } from '../../marketplace/registration-record.ts';
import { withContracts } from '../contracts/quantities.ts';
import type { Work } from '../core/work.ts';
import { readProducts } from '../stock/stock.ts';
import { checkIndentShares } from '../indents/check-shares.ts';

async function sumOfTallies(work: Work, paths: string[]): Promise<Paise> {
  const data = await work.load(...paths);
  return sumOf(paths, (path) => looseInteger(data.get(path)) ?? 0);
}

/** `on` is whose day counts, and when: by default the caller's, now. */
export async function readAllowance(
  work: Work,
  { companyId, costCentre }: Pick<SeenCheckout, 'companyId' | 'costCentre'>,
  on = { uid: work.caller.uid, at: work.now },
): Promise<Allowance> {
  const { now } = work;
  const nodes = ['Members', 'Invitations', 'Budgets', CHAINS, PURCHASE_RULES];
  const data = await work.load(...nodes.map((node) => companyPath(companyId, node)));
  const budgets = budgetsOf(data, companyId);
  const budget = budgetNamed(budgets, costCentre);
  const months: string[] = [];
  if (budget) {
    const { from, until } = periodAround(budget.period, on.at);
    for (let month = from; month < until; month = periodAround('month', month).until)
      months.push(spendTallyPath(companyId, budget.costCentre, month));
  }
  return {
    uid: on.uid,
    now,
    costCentre,
    members: membersOf(data, companyId),
    chains: chainsOf(data, companyId),
    quoteRule: quoteRuleOf(data, companyId),
    orderedToday: await sumOfTallies(work, [dayTallyPath(companyId, on.uid, on.at)]),
    listsCostCentres: budgets.length > 0,
    budget: budget && budgetWith(budget, await sumOfTallies(work, months), on.at),
  };
}

export async function readCircumstances(work: Work, seen: SeenCheckout): Promise<Circumstances> {
  const { companyId, checkoutId, shipTo, orders } = seen;
  await checkIndentShares(work, seen);
  const approval = readApproval(
    checkoutId,
    await work.readWritten(approvalPath(companyId, checkoutId)),
  );
  const [listings, allowance, data] = await Promise.all([
    readProducts(
      work,
      orders.flatMap(({ lines }) => lines.map(({ path }) => path)),
    ),
    readAllowance(work, { companyId, costCentre: (approval?.terms ?? seen).costCentre }),
    work.load(
      ...['Profile', 'Registrations', 'Points'].map((node) => companyPath(companyId, node)),
      companyPath(companyId, 'Sites', shipTo.siteId),
    ),
  ]);
  const onSale = [...listings].filter(([, listing]) => listing?.approved);
  const priced = await withContracts(
    work,
    companyId,
    onSale.map(([, listing]) => listing!.product),
  );
  const products = new Map(onSale.map(([path], at) => [path, priced[at]]));
  return {
    findProducts: (paths) => paths.map((path) => products.get(path)),
    company: {
      name: data.text(companyPath(companyId, 'Profile', 'name')) ?? '',
      ...addressBookOf(data, companyId),
    },
    balance: balanceOf(data, companyId),
    allowance,
    approval,
  };
}

export async function readBuyer(work: Work, { uid, name }: Member): Promise<Person> {
  const profile = readProfile(await work.read(userPath(uid, REGISTRATION)));
  return {
    uid,
    name: profile?.name || name,
    email: profile?.email ?? work.caller.email,
    phone: profile?.phone ?? work.caller.phone,
  };
}

export async function takeFromCart(work: Work, { cartLines }: SeenCheckout): Promise<void> {
  if (cartLines.length === 0) return;
  const { uid } = work.caller;
  const data = await work.load(userPath(uid, CART));
  work.write(removalUpdates(cartLines, { uid, data, now: work.now }));
}
