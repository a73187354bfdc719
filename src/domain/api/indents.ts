import { z } from 'zod';
import {
  askedSchema,
  choiceSchema,
  declineReason,
  indentTermsSchema,
  lineOfIndent,
} from '../commands/indents.ts';
import { keyField, keyOf } from '../fields.ts';
import { INDENT_STATES, type Asked, type Goods, type Indent, type IndentState } from '../indent.ts';
import type { RowProduct } from '../quick-order.ts';
import type { Paged } from '../tables.ts';
import { call, noInput } from './call.ts';
import { cartItemsSchema } from './cart.ts';
import { tableQuerySchema } from './tables.ts';

export interface IndentCard extends Omit<Indent, 'lines'> {
  state: IndentState;
  lineCount: number;
  /** The first few lines, in words. */
  summary: string;
}

/** What a line's words may mean. Nothing is ordered on it until a buyer agrees. */
export interface Proposal {
  product: Pick<RowProduct, 'key' | 'name' | 'sizes' | 'unit'>;
  size: string | null;
  quantity: number | null;
  /** No other product fits as well, and the size and the quantity leave no question. */
  sure: boolean;
  /** How the quantity was worked out, where it is known from, and what is left to settle. */
  remarks: string;
}

export interface OpenLine {
  indent: Omit<Indent, 'lines'>;
  line: number;
  asked: Asked;
  /** Its quantity is what is still open. */
  goods: Goods | null;
  /** Nothing of it is ordered yet, so its product can change. */
  untouched: boolean;
  /** Only for a line without goods. */
  proposal: Proposal | null;
}

const indentQuerySchema = tableQuerySchema.extend({
  state: keyOf(INDENT_STATES).optional(),
  siteId: z.string().optional(),
});
export type IndentQuery = z.output<typeof indentQuerySchema>;

const TOPICS = ['indents', 'outbox', 'company'] as const;

export const indentCalls = {
  /** Those that the user raised, newest first. */
  'indents.mine': call(noInput, ...TOPICS).returns<IndentCard[]>(),
  /** The company's. */
  'indents.list': call(indentQuerySchema, ...TOPICS).returns<Paged<IndentCard>>(),
  'indents.get': call(z.object({ id: z.string() }), ...TOPICS).returns<Indent | null>(),
  /** The most pressing first. */
  'indents.openLines': call(noInput, ...TOPICS, 'items', 'catalogue').returns<OpenLine[]>(),
  /** The size and the quantity that these words come to for one product. */
  'indents.propose': call(
    z.object({ asked: askedSchema, productKey: keyField }),
    'catalogue',
    'items',
  ).returns<Proposal | null>(),
  /** `items` leave the cart with it. */
  'indents.raise': call(
    indentTermsSchema.extend({ items: cartItemsSchema, words: z.array(askedSchema) }),
  ).returns<{ id: string }>(),
  'indents.withdraw': call(z.object({ id: keyField })).returns(),
  /** The item list learns from each choice. */
  'indents.choose': call(
    z.object({ choices: z.array(lineOfIndent.extend(choiceSchema.shape)) }),
  ).returns(),
  'indents.decline': call(
    z.object({ lines: z.array(lineOfIndent), reason: declineReason }),
  ).returns(),
};
