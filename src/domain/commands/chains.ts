import { z } from 'zod';
import { chainSchema, standInSchema } from '../chains.ts';
import { keyField } from '../fields.ts';
import { command } from './command.ts';

const ofCompany = z.object({ companyId: keyField });

/** In both, null removes what there is. */
export const chainCommands = {
  'chains.set': command(
    'user',
    ofCompany.extend({ id: keyField, chain: chainSchema.nullable() }),
  ).returns(),
  'chains.setStandIn': command(
    'user',
    ofCompany.extend({ uid: keyField, standIn: standInSchema.nullable() }),
  ).returns(),
};
