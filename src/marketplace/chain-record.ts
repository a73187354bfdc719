// `Company/{id}/Chains/{chainId}`.
import { z } from 'zod';
import { ANY_APPROVER, type Chain, type Step } from '../domain/chains.ts';
import { companyPath } from './paths.ts';
import { isTeam } from './read-team.ts';
import type { Updates } from './rest.ts';
import { listOf, readChildren } from './schemas.ts';
import { amount, text } from './stored-values.ts';
import type { Tree } from './tree.ts';
import { quoteRuleSchema, type QuoteRule } from '../domain/quotes/quote-rule.ts';

export const CHAINS = 'Chains';

/** Steps that are absent or cannot be read must not lift the need for approval. */
export const stepsRecord: z.ZodType<Step[]> = listOf(
  z.object({ chain: text, people: listOf(z.object({ uid: text, name: text })) }),
)
  .catch([])
  .transform((steps) => (steps.length > 0 ? steps : [ANY_APPROVER]));

export const chainRecord = z.object({
  name: text.catch('Unnamed'),
  above: amount.catch(0),
  costCentres: listOf(text).catch([]),
  siteIds: listOf(text).catch([]),
  categories: listOf(text).catch([]),
  steps: stepsRecord,
});

/** Null removes it. */
export function chainUpdates(companyId: string, id: string, chain: Chain | null): Updates {
  return { [companyPath(companyId, CHAINS, id)]: chain && { ...chain, id: null } };
}

/** In the order in which their steps are asked for. */
export function chainsOf(data: Tree, companyId: string): Chain[] {
  if (!isTeam(data, companyId)) return [];
  return readChildren(chainRecord, data.get(companyPath(companyId, CHAINS))).sort(
    (a, b) => a.above - b.above || a.name.localeCompare(b.name),
  );
}

export function standInPath(companyId: string, uid: string): string {
  return companyPath(companyId, 'Members', uid, 'standIn');
}

/** Holds what a company asks of its purchases, beside the chains. */
export const PURCHASE_RULES = 'PurchaseRules';

export function quoteRulePath(companyId: string): string {
  return companyPath(companyId, PURCHASE_RULES, 'quotes');
}

/** Like chains, it holds only in a team, which alone has the page to change it. */
export function quoteRuleOf(data: Tree, companyId: string): QuoteRule | null {
  if (!isTeam(data, companyId)) return null;
  return quoteRuleSchema.safeParse(data.get(quoteRulePath(companyId))).data ?? null;
}
