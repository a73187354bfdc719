// A company's approval chains: which of them a purchase meets, and the steps that follow from those.
import { z } from 'zod';
import { costCentreId } from './budget.ts';
import { keyField, requiredText } from './fields.ts';
import { sumOf, type Paise } from './money.ts';
import { linesOf, type PricedOrder } from './order.ts';
import { Refusal } from './refusal.ts';
import { may } from './roles.ts';
import { requireMember, type Member } from './team.ts';

export const MOST_STEPS = 6;
const MOST_CHAINS = 100;

const some = <Item extends z.ZodType>(item: Item) =>
  z.array(item).max(100, 'Choose at most 100.').default([]);

/** An empty list is no condition, and as a step it stands for any approver. */
export const chainSchema = z.object({
  name: requiredText(80),
  /** It applies to a total, with GST, of more than this. */
  above: z.int().min(0).default(0),
  costCentres: some(requiredText(80)),
  siteIds: some(keyField),
  /** Levels joined by a slash. Each includes those below it. */
  categories: some(requiredText(500)),
  steps: z
    .array(some(keyField))
    .min(1, 'A chain needs a step.')
    .max(MOST_STEPS, `A chain has at most ${MOST_STEPS} steps.`),
});
export type ChainInput = z.output<typeof chainSchema>;

/** Any one of those named passes it. With nobody named, any approver does. */
export interface Step {
  /** The name of the chain that asks for it. */
  chain: string;
  people: Pick<Member, 'uid' | 'name'>[];
}

export interface Chain extends Omit<ChainInput, 'steps'> {
  id: string;
  steps: Step[];
}

export const ANY_APPROVER: Step = { chain: 'Approval', people: [] };

/** What the chains' conditions look at, beside the cost centre. */
export interface Purchase {
  /** Over all its sellers, with GST and before points. */
  total: Paise;
  /** The part of it at neither a contract's price nor a quoted one. By default, all. */
  unquoted?: Paise;
  siteId: string | null;
  /** An award may go to several. */
  otherSiteIds?: string[];
  categories: string[];
}

export function purchaseOf(
  orders: readonly (PricedOrder & { shipTo?: { siteId: string } | null })[],
  shipTo: { siteId: string } | null,
): Purchase {
  const categories = linesOf({ orders }).map(({ path }) => path.slice(0, path.lastIndexOf('/')));
  return {
    total: sumOf(orders, ({ totals }) => totals.total),
    unquoted: sumOf(linesOf({ orders }), ({ priceSource, total }) =>
      priceSource && priceSource.kind !== 'break' ? 0 : total,
    ),
    siteId: shipTo?.siteId ?? null,
    otherSiteIds: orders.flatMap((order) => order.shipTo?.siteId ?? []),
    categories: [...new Set(categories)],
  };
}

export function applies(chain: Chain, purchase: Purchase, costCentre: string | null): boolean {
  const meets = (wanted: string[], test: (each: string) => boolean): boolean =>
    wanted.length === 0 || wanted.some(test);
  const isBought = (category: string): boolean =>
    purchase.categories.some((each) =>
      `${each}/`.toLowerCase().startsWith(`${category}/`.toLowerCase()),
    );
  return (
    purchase.total > chain.above &&
    meets(chain.costCentres, (each) => costCentreId(each) === costCentreId(costCentre ?? '')) &&
    meets(chain.siteIds, (each) =>
      [purchase.siteId, ...(purchase.otherSiteIds ?? [])].includes(each),
    ) &&
    meets(chain.categories, isBought)
  );
}

const peopleKey = ({ people }: Step): string =>
  people
    .map(({ uid }) => uid)
    .sort()
    .join('/');

/**
 * The steps that satisfy all these chains. One approval serves two chains where both name the same
 * people, or where one of them takes any approver.
 */
export function mergeSteps(chains: readonly (readonly Step[])[]): Step[] {
  const merged: Step[] = [];
  for (const steps of chains) {
    const shared = new Map<number, Step>();
    const share = (fits: (step: Step, known: Step) => boolean): void =>
      steps.forEach((step, at) => {
        const free = merged.filter((known) => ![...shared.values()].includes(known));
        const known = !shared.has(at) && free.find((each) => fits(step, each));
        if (known) shared.set(at, known);
      });
    share((step, known) => step.people.length > 0 && peopleKey(step) === peopleKey(known));
    share((step, known) => step.people.length === 0 || known.people.length === 0);
    steps.forEach((step, at) => {
      const known = shared.get(at);
      if (known) return void (known.people.length === 0 && Object.assign(known, step));
      const next = steps.map((_, n) => n > at && shared.get(n)).find(Boolean);
      merged.splice(next ? merged.indexOf(next) : merged.length, 0, { ...step });
    });
  }
  return merged;
}

export function requireApprover(members: readonly Member[], uid: string): Member {
  const member = requireMember(members, uid);
  if (may(member.role, 'approve')) return member;
  throw new Refusal('invalid', `${member.name} is neither an approver nor an admin.`);
}

/** Refuses a chain that could not work. */
export function chainFrom(
  id: string,
  input: ChainInput,
  company: { members: readonly Member[]; chains: readonly Chain[]; siteIds: readonly string[] },
): Chain {
  const others = company.chains.filter((chain) => chain.id !== id);
  if (others.length >= MOST_CHAINS)
    throw new Refusal('invalid', `A company has at most ${MOST_CHAINS} approval chains.`);
  if (others.some(({ name }) => name.toLowerCase() === input.name.toLowerCase()))
    throw new Refusal('conflict', 'Another chain has this name.', 'name');
  if (input.siteIds.some((siteId) => !company.siteIds.includes(siteId)))
    throw new Refusal('invalid', "One of these sites is no longer the company's.");
  const steps = input.steps.map((uids) => ({
    chain: input.name,
    people: [...new Set(uids)].map((uid) => ({
      uid,
      name: requireApprover(company.members, uid).name,
    })),
  }));
  for (const step of steps.filter(({ people }) => people.length > 0)) {
    if (steps.filter((each) => peopleKey(each) === peopleKey(step)).length > step.people.length)
      throw new Refusal('invalid', 'Nobody approves two steps. Name somebody else in one of them.');
  }
  return { ...input, id, steps };
}

const anyOf = new Intl.ListFormat('en-IN', { type: 'disjunction' });

/** `Asha or Ravi`. */
export function eitherOf(names: readonly string[]): string {
  return anyOf.format(
    names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} others`] : names,
  );
}

export function describeStep({ people }: Step): string {
  return eitherOf(people.map(({ name }) => name)) || 'Any approver';
}

/** Both days count, in India. */
export const standInSchema = z
  .object({
    uid: z.string().min(1, 'Choose who stands in.').pipe(keyField),
    from: z.iso.date('Enter a date as DD/MM/YYYY.'),
    to: z.iso.date('Enter a date as DD/MM/YYYY.'),
  })
  .refine(({ from, to }) => from <= to, { path: ['to'], message: 'This is before the first day.' });
export type StandInInput = z.output<typeof standInSchema>;
