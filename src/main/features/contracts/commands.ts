import type { CommandInput } from '../../../domain/commands/index.ts';
import { CONTRACT_MOVES } from '../../../domain/contracts.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';

// None has a preview: a price counts only once the marketplace has the acceptance.

export const offerContract: OfficeKind<CommandInput<'contracts.offer'>> = {
  name: 'contracts.offer',
  topics: ['contracts'],
  describe: ({ name }) => `Offer the contract “${name}”`,
  intent: (input) => ({ name: 'contracts.offer', input }),
  preview: () => ({}),
};

export const withdrawContract: OfficeKind<{ id: string; name: string }> = {
  name: 'contracts.withdraw',
  topics: ['contracts'],
  describe: ({ name }) => `Withdraw the contract “${name}”`,
  intent: ({ id }) => ({ name: 'contracts.withdraw', input: { id } }),
  preview: () => ({}),
};

export const answerContract: OfficeKind<CommandInput<'contracts.answer'> & { name: string }> = {
  name: 'contracts.answer',
  topics: ['contracts'],
  describe: ({ move, name }) => `${CONTRACT_MOVES[move].label} the contract “${name}”`,
  intent: ({ name: _name, ...input }) => ({ name: 'contracts.answer', input }),
  preview: () => ({}),
};
