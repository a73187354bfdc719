import { z } from 'zod';
import { keyField, keyOf, optionalText, requiredText } from '../fields.ts';
import { LINE_KINDS, MOST_RUN_LINES } from '../payment-runs/run.ts';
import { tdsSettingsSchema } from '../payment-runs/tds.ts';
import { TRANSFER_REFERENCES } from '../payment.ts';
import { command } from './command.ts';

const onRun = z.object({ companyId: keyField, id: keyField });
const transfer = z.int().min(0);
const reason = requiredText();

const item = z.object({
  kind: keyOf(LINE_KINDS),
  orderId: keyField,
  invoice: z.string().max(100).nullable(),
  amount: z.int().min(1),
});
const payment = z.object({ transfer, reference: TRANSFER_REFERENCES.bank, date: z.iso.date() });

export const runCommands = {
  'runs.make': command(
    'user',
    onRun.extend({
      items: z
        .array(item)
        .min(1, 'Choose something to pay.')
        .max(MOST_RUN_LINES, `A run has at most ${MOST_RUN_LINES} lines.`),
      note: optionalText(),
    }),
  ).returns(),
  'runs.approve': command('user', onRun).returns(),
  'runs.reject': command('user', onRun.extend({ reason })).returns(),
  'runs.cancel': command('user', onRun.extend({ reason })).returns(),
  /** Checks that the run still holds, and notes that its sheet is being saved. */
  'runs.export': command('user', onRun).returns(),
  'runs.pay': command(
    'user',
    onRun.extend({ payments: z.array(payment).min(1, 'Enter a reference.').max(MOST_RUN_LINES) }),
  ).returns(),
  'runs.fail': command('user', onRun.extend({ transfer, reason })).returns(),
  'runs.setTds': command('user', tdsSettingsSchema.extend({ companyId: keyField })).returns(),
};

const onRemittance = z.object({ id: keyField, as: z.enum(['seller', 'operations']) });

export const remittanceCommands = {
  'remittances.confirm': command('seller-or-operator', onRemittance).returns(),
  'remittances.deny': command('seller-or-operator', onRemittance.extend({ reason })).returns(),
};
