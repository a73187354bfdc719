import { z } from 'zod';
import { keyField } from '../fields.ts';
import { awardSchema } from '../quotes/award.ts';
import type { Comparison } from '../quotes/comparison.ts';
import type { BridgeFile } from './app.ts';
import { call } from './call.ts';

/** With `approvalId`, it has the award that that request for approval was for. */
const ofQuote = z.object({ id: keyField, approvalId: keyField.optional() });

export const comparisonCalls = {
  /** As of now, or as it stood when it was awarded or closed. */
  'quotes.statement': call(ofQuote, 'quotes', 'orders', 'approvals').returns<Comparison | null>(),
  /** `award` is the buyer's choice on screen. One that was sent takes its place. */
  'quotes.statementFile': call(
    ofQuote.extend({ format: z.enum(['pdf', 'xlsx']), award: awardSchema.optional() }),
  ).returns<BridgeFile>(),
};
