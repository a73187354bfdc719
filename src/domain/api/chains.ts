import { z } from 'zod';
import { chainSchema, standInSchema, type Chain } from '../chains.ts';
import { keyField } from '../fields.ts';
import { call, noInput } from './call.ts';

export const chainCalls = {
  'chains.list': call(noInput, 'company').returns<Chain[]>(),
  /** Without an id it adds one. */
  'chains.save': call(chainSchema.extend({ id: keyField.optional() })).returns(),
  'chains.remove': call(z.object({ id: keyField })).returns(),
  /** For the approver `uid`. Null ends it. */
  'chains.setStandIn': call(
    z.object({ uid: keyField, standIn: standInSchema.nullable() }),
  ).returns(),
};
