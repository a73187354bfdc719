// What a company remembers of its GSTR-2B matches. The statements themselves stay on the desk.
import { createHash } from 'node:crypto';
import { decisionSchema, type NewDecision } from '../domain/commands/gstr2b.ts';
import type { Decision } from '../domain/gstr2b/outcome.ts';
import { isRecord } from './loose-values.ts';
import { companyPath } from './paths.ts';
import type { Updates } from './rest.ts';

export const GSTR2B = 'Gstr2b';

export function decisionsPath(companyId: string): string {
  return companyPath(companyId, GSTR2B, 'decisions');
}

/** Holds the time at which the supplier was last mailed. */
export function chasePath(companyId: string, gstin: string, supplier: string): string {
  return companyPath(companyId, GSTR2B, 'chases', `${gstin}-${supplier}`);
}

export function readDecisions(node: unknown): Decision[] {
  return Object.values(isRecord(node) ? node : {}).flatMap((raw) => {
    const decision = decisionSchema.safeParse(raw).data;
    return decision?.verdict ? { ...decision, verdict: decision.verdict } : [];
  });
}

export function decisionUpdates(
  companyId: string,
  decisions: readonly NewDecision[],
  by: { uid: string; at: number },
): Updates {
  return Object.fromEntries(
    decisions.map((decision) => {
      const pair = createHash('sha256').update(`${decision.books} ${decision.reported}`);
      const path = `${decisionsPath(companyId)}/${pair.digest('hex').slice(0, 24)}`;
      return [path, decision.verdict && { ...decision, ...by }];
    }),
  );
}
