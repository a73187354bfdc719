import { z } from 'zod';
import {
  contractAnswerSchema,
  contractOfferSchema,
  TOO_MANY_LINES,
} from '../commands/contracts.ts';
import {
  CONTRACT_LIMITS,
  type Contract,
  type ContractLine,
  type ContractMove,
  type ContractPhase,
} from '../contracts.ts';
import { keyField } from '../fields.ts';
import type { Paise } from '../money.ts';
import type { Paged } from '../tables.ts';
import { fileSchema } from './app.ts';
import { call, noInput } from './call.ts';
import { tableQuerySchema } from './tables.ts';

export const PRICE_LIST_BYTES = 20 * 1024 * 1024;

const side = z.enum(['company', 'seller']);
export type ContractSide = z.output<typeof side>;

export interface ContractCard extends Contract {
  phase: ContractPhase;
  warning: string | null;
  /** What this user can do to it. */
  moves: ContractMove[];
  /** What they have done that the marketplace has not heard yet. */
  unsent: ContractMove | null;
}

export interface ContractRow extends ContractLine {
  used: number;
  /** Both null for a product that is not on sale. */
  cataloguePrice: Paise | null;
  gstRate: number | null;
}

export interface Customer {
  to: { kind: 'order' | 'quote'; id: string };
  name: string;
}

export interface PriceList {
  lines: (ContractLine & { levels: string[]; cataloguePrice: Paise })[];
  problems: { row: number; reason: string }[];
  notes: string[];
}

const cell = z.string().max(200);
const priceListSchema = z.object({
  withGst: z.boolean(),
  source: z.union([
    z.object({ file: fileSchema, sheet: z.string().optional() }),
    z.object({
      typed: z
        .array(z.object({ sku: cell, price: cell, quantity: cell }))
        .max(CONTRACT_LIMITS.lines, TOO_MANY_LINES),
    }),
  ]),
});
export type PriceListInput = z.output<typeof priceListSchema>;

const linesQuery = tableQuerySchema.extend({ side, id: keyField });
export type ContractLinesQuery = z.output<typeof linesQuery>;

export const contractCalls = {
  /** Newest first. */
  'contracts.list': call(z.object({ side }), 'contracts', 'company').returns<ContractCard[]>(),
  'contracts.lines': call(linesQuery, 'contracts', 'catalogue').returns<Paged<ContractRow>>(),
  'contracts.answer': call(contractAnswerSchema).returns(),
  /** The companies that have ordered from the seller, or asked it for a quote. */
  'contracts.customers': call(noInput, 'selling').returns<Customer[]>(),
  'contracts.readPrices': call(priceListSchema).returns<PriceList | { sheets: string[] }>(),
  'contracts.offer': call(contractOfferSchema).returns(),
  'contracts.withdraw': call(z.object({ id: keyField })).returns(),
};
