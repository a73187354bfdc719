import type { z } from 'zod';
import { statementCommands } from '../commands/seller-statement.ts';
import { keyOf } from '../fields.ts';
import type { Paise } from '../money.ts';
import type { BankAccount, SellerAccount } from '../seller-account.ts';
import type { Plan } from '../seller-statement/plans.ts';
import {
  STATEMENT_KINDS,
  type Ledger,
  type StatementEntry,
  type StatementKind,
} from '../seller-statement/statement.ts';
import type { Paged } from '../tables.ts';
import { call, noInput } from './call.ts';
import { dayRangeSchema, tableQuerySchema } from './tables.ts';

const statementQuerySchema = tableQuerySchema.extend({
  ...dayRangeSchema.shape,
  kind: keyOf(STATEMENT_KINDS).optional(),
});
export type StatementQuery = z.output<typeof statementQuerySchema>;

/** The balances and totals are the period's, whatever else narrows its rows. */
export interface SellerStatement extends Paged<StatementEntry> {
  opening: Paise;
  totals: Record<StatementKind, Paise>;
  closing: Paise;
  /** As of now. */
  ledger: Ledger;
}

export interface Payee extends Pick<SellerAccount, 'id' | 'name' | 'gstin' | 'state'> {
  ledger: Ledger;
  /** The verified account. */
  bank: BankAccount | null;
  /** Another account waits to be verified. */
  bankIsChanging: boolean;
}

export const statementCalls = {
  /** Null while a part of it is still to be fetched. */
  'statement.list': call(
    statementQuerySchema,
    'statement',
    'history',
    'status',
  ).returns<SellerStatement | null>(),
  // These need the marketplace, and wait in no outbox.
  'statement.plan': call(noInput, 'statement').returns<Plan>(),
  'payouts.list': call(noInput, 'payouts').returns<{ sellers: Payee[]; plans: Plan[] }>(),
  'payouts.record': call(statementCommands['operator.payout'].input).returns(),
  'plans.save': call(statementCommands['operator.savePlan'].input).returns(),
  'plans.assign': call(statementCommands['operator.assignPlan'].input).returns(),
};
