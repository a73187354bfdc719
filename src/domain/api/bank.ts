import { z } from 'zod';
import { BANK_CREDIT_STATES, type BankCredit, type BankStatementPlan } from '../bank/credit.ts';
import { assignmentSchema, setAsideSchema } from '../commands/bank.ts';
import { keyField, keyOf } from '../fields.ts';
import type { Paged } from '../tables.ts';
import { fileSchema } from './app.ts';
import { call } from './call.ts';
import { dayRangeSchema, tableQuerySchema } from './tables.ts';

export const bankCalls = {
  'bank.credits': call(
    tableQuerySchema.extend({
      ...dayRangeSchema.shape,
      state: keyOf(BANK_CREDIT_STATES).optional(),
    }),
    'console',
  ).returns<Paged<BankCredit>>(),
  'bank.credit': call(z.object({ id: keyField }), 'console').returns<BankCredit | null>(),
  /** Records nothing. */
  'bank.preview': call(z.object({ file: fileSchema })).returns<
    BankStatementPlan & { digest: string }
  >(),
  /** `seen` is the preview's digest. It refuses if the outcome would now be another. */
  'bank.load': call(z.object({ file: fileSchema, seen: z.string() })).returns<
    BankStatementPlan['totals']
  >(),
  'bank.assign': call(assignmentSchema).returns(),
  'bank.setAside': call(setAsideSchema).returns(),
};
