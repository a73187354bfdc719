import { z } from 'zod';
import { keyField } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { ofCheckout } from './checkout.ts';
import { command } from './command.ts';

export const gatewayCommands = {
  /** The gateway's page for what is due on these orders. Null when they turn out to be paid. */
  'payments.start': command(
    'user',
    ofCheckout.extend({ orderIds: z.array(keyField).min(1).max(LIMITS.sellersPerCheckout) }),
  ).returns<{ url: string | null }>(),
  /** Asks the gateway about the checkout's payments and refunds. True if it found a new payment. */
  'payments.check': command('user', ofCheckout).returns<{ found: boolean }>(),
};
