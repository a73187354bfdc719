import type { CommandInput } from '../../../domain/commands/index.ts';
import { askedWords, type Indent } from '../../../domain/indent.ts';
import { countOf } from '../../../domain/money.ts';
import { removalUpdates } from '../../../marketplace/cart-updates.ts';
import {
  choiceUpdates,
  declineUpdates,
  indentCopyPath,
  indentPath,
  newIndentRecord,
} from '../../../marketplace/indent-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';

type Raising = { input: CommandInput<'indents.raise'> } & Pick<Indent, 'raisedBy' | 'siteName'>;

export const raiseIndent: OfficeKind<Raising> = {
  name: 'indents.raise',
  topics: ['indents', 'cart'],
  describe: ({ input, siteName }) =>
    `Indent of ${countOf(input.lines.length, 'line')} for ${siteName}`,
  typed: ({ input: { lines, note } }) => {
    const written = lines.map(({ asked }) => `${askedWords(asked)} - ${asked.quantity}`);
    return { form: null, words: [...written, note].filter(Boolean).join('\n') };
  },
  intent: ({ input }) => ({ name: 'indents.raise', input }),
  preview: ({ input, ...given }, context) => ({
    [indentCopyPath(context.uid, input.id)]: newIndentRecord(input, { ...given, number: null }),
    ...removalUpdates(input.cartLines, context),
  }),
  proof: ({ input }, uid) => indentCopyPath(uid, input.id),
};

export const withdrawIndent: OfficeKind<CommandInput<'indents.withdraw'> & { name: string }> = {
  name: 'indents.withdraw',
  topics: ['indents'],
  describe: ({ name }) => `Withdraw ${name}`,
  intent: ({ companyId, id }) => ({ name: 'indents.withdraw', input: { companyId, id } }),
  preview: ({ companyId, id }, { uid, data, now }) =>
    Object.fromEntries(
      [indentCopyPath(uid, id), indentPath(companyId, id)]
        .filter((path) => data.has(path))
        .map((path) => [`${path}/withdrawnAt`, now]),
    ),
};

interface OnLine<Input> {
  input: Input;
  /** The indent's number, and the buyer's name. */
  name: string;
  by: string;
}

export const chooseGoods: OfficeKind<OnLine<CommandInput<'indents.choose'>>> = {
  name: 'indents.choose',
  topics: ['indents'],
  describe: ({ input, name }) => `Choose the product for line ${input.line + 1} of ${name}`,
  intent: ({ input }) => ({ name: 'indents.choose', input }),
  preview: ({ input, by }) => choiceUpdates(input, by),
};

export const declineLine: OfficeKind<OnLine<CommandInput<'indents.decline'>>> = {
  name: 'indents.decline',
  topics: ['indents'],
  describe: ({ input, name }) => `Decline line ${input.line + 1} of ${name}`,
  typed: ({ input }) => ({ form: null, words: input.reason }),
  intent: ({ input }) => ({ name: 'indents.decline', input }),
  preview: ({ input, by }) => declineUpdates(input, by),
};
