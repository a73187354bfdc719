import type { PlanLine } from '../../domain/order-plan.ts';
import type { Entry } from '../../domain/quick-order.ts';
import { draftStore } from '../app/draft-store.ts';

export interface PlanDraft {
  /** The desk orders a plan with this id once. */
  planId: string;
  lines: PlanLine[];
  /** The rows of Quick Order that the lines came from. They stay there until they are ordered. */
  rows: Entry[];
  /** For the lines that name none. */
  siteId: string | null;
  costCentre: string;
  /** By site, where the site does not say which registration is billed. */
  gstins: Record<string, string>;
  reference: string;
}

export const EMPTY_PLAN: PlanDraft = {
  planId: 'none',
  lines: [],
  rows: [],
  siteId: null,
  costCentre: '',
  gstins: {},
  reference: '',
};

export const usePlan = draftStore<PlanDraft>('order-plan', () => EMPTY_PLAN);
