import { z } from 'zod';
import { keyField, requiredText } from '../fields.ts';
import { TRANSFER_REFERENCES } from '../payment.ts';
import { planSchema } from '../seller-statement/plans.ts';
import { command } from './command.ts';

export const statementCommands = {
  /** A new id adds a plan. */
  'operator.savePlan': command('operator', planSchema.extend({ id: keyField })).returns(),
  'operator.assignPlan': command(
    'operator',
    z.object({ sellerId: keyField, planId: keyField }),
  ).returns(),
  'operator.payout': command(
    'operator',
    z.object({
      sellerId: keyField,
      amount: z.int().min(1, 'Enter an amount above zero.'),
      reference: TRANSFER_REFERENCES.bank,
      /** The account that the money went to. */
      bank: z.object({ number: requiredText(), ifsc: requiredText() }),
      /** How many payouts the seller had had when the operator looked. */
      earlierPayouts: z.int().min(0),
    }),
  ).returns(),
};
