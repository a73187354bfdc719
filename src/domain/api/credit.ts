import { z } from 'zod';
import { marketplaceGrantSchema, sellerGrantSchema } from '../commands/credit.ts';
import type { CreditLine } from '../credit.ts';
import { keyField } from '../fields.ts';
import { call, noInput } from './call.ts';

export interface CreditLines {
  lines: CreditLine[];
  /** The marketplace's time, by which they are overdue or not. */
  now: number;
}

export const creditCalls = {
  /** What the user's company has been granted. */
  'credit.ofCompany': call(noInput, 'credit', 'company').returns<CreditLines>(),
  /** What the user's seller account has granted. */
  'credit.ofSeller': call(noInput, 'credit', 'capacities').returns<CreditLines>(),
  'credit.ofMarketplace': call(noInput, 'credit', 'console').returns<CreditLines>(),
  // These need a connection, so that a grantor knows at once that a limit holds.
  'credit.grant': call(sellerGrantSchema).returns(),
  'credit.end': call(z.object({ id: keyField })).returns(),
  'credit.grantAsMarketplace': call(marketplaceGrantSchema).returns(),
  'credit.endAsMarketplace': call(z.object({ companyId: keyField })).returns(),
};
