import { z } from 'zod';
import { cartItemsSchema } from '../api/cart.ts';
import { keyField, optionalText, quantityField, requiredText } from '../fields.ts';
import { MOST_INDENT_LINES } from '../indent.ts';
import { LIMITS } from '../limits.ts';
import { formatCount } from '../money.ts';
import { command } from './command.ts';

const cell = optionalText(LIMITS.productName);

export const askedSchema = z.object({
  item: cell.min(1, 'Say what is needed.'),
  description: cell,
  size: cell,
  quantity: cell.min(1, 'Say how many are needed.'),
  note: cell,
  doubt: cell.nullable(),
});

export const choiceSchema = z.object({
  productKey: keyField,
  size: z.string().max(LIMITS.size).nullable(),
  quantity: quantityField.min(1, 'Enter a quantity.'),
});
const goods = choiceSchema.extend({ name: cell, unit: optionalText() });

export const indentTermsSchema = z.object({
  siteId: z.string().min(1, 'Choose the site.').pipe(keyField),
  requiredBy: z.iso.date('Enter the date by which it is needed.'),
  costCentre: optionalText().nullable(),
  note: optionalText(LIMITS.longText).nullable(),
});

export const indentLinesSchema = z
  .array(z.object({ asked: askedSchema, goods: goods.nullable() }))
  .min(1, 'An indent needs at least one line.')
  .max(MOST_INDENT_LINES, `An indent has at most ${formatCount(MOST_INDENT_LINES)} lines.`);

export const lineOfIndent = z.object({ id: keyField, line: z.int().min(0) });
export const declineReason = requiredText(LIMITS.street);

const ofIndent = z.object({ companyId: keyField, id: keyField });
const ofLine = lineOfIndent.extend({ companyId: keyField });

export const indentCommands = {
  'indents.raise': command(
    'user',
    ofIndent.extend({
      ...indentTermsSchema.shape,
      lines: indentLinesSchema,
      /** What leaves the cart with it. */
      cartLines: cartItemsSchema,
    }),
  ).returns<{ number: string }>(),
  'indents.withdraw': command('user', ofIndent).returns(),
  'indents.choose': command('user', ofLine.extend({ goods })).returns(),
  'indents.decline': command('user', ofLine.extend({ reason: declineReason })).returns(),
};
