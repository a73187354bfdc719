import type { z } from 'zod';
import {
  receiptCommands,
  referenceCommands,
  reminderCommands,
  requestCommands,
  reviewCommands,
} from './after-sales.ts';
import { answerCommands } from './answers.ts';
import { awardCommands } from './awards.ts';
import { bidCommands } from './bids.ts';
import { bankCommands } from './bank.ts';
import { booksCommands } from './books.ts';
import { bookingCommands } from './booking.ts';
import { contractCommands } from './contracts.ts';
import { chainCommands } from './chains.ts';
import { amendmentCommands } from './amendments.ts';
import { approvalCommands, checkoutCommands } from './checkout.ts';
import type { OfficeCommand } from './command.ts';
import { creditCommands } from './credit.ts';
import { ssoCommands } from './sso.ts';
import { enquiryCommands, ticketCommands } from './support.ts';
import { companyCommands } from './company.ts';
import { consoleCommands } from './console.ts';
import { quoteCommands } from './quotes.ts';
import { gatewayCommands } from './gateway.ts';
import { gstr2bCommands } from './gstr2b.ts';
import { indentCommands } from './indents.ts';
import { itemCommands } from './items.ts';
import { listingCommands } from './listings.ts';
import { listCommands } from './lists.ts';
import { mailCommands } from './mail.ts';
import { applicationCommands, sellerDecisionCommands, sellerMemberCommands } from './onboarding.ts';
import { invitationCommands, memberCommands } from './team.ts';
import { operatorCatalogueCommands } from './operator-catalogue.ts';
import { operatorOrderCommands } from './operator-orders.ts';
import { remittanceCommands, runCommands } from './payment-runs.ts';
import { seriesCommands } from './series.ts';
import { statementCommands } from './seller-statement.ts';
import { setupCommands } from './setup.ts';
import { upkeepCommands } from './upkeep.ts';

/** Every command of the office. Its handlers, the desk and the command line take their types from it. */
// prettier-ignore
export const commands = {
  ...enquiryCommands,
  ...consoleCommands,
  ...receiptCommands,
  ...bookingCommands,
  ...referenceCommands,
  ...gatewayCommands,
  ...bankCommands,
  ...reminderCommands,
  ...requestCommands,
  ...amendmentCommands,
  ...answerCommands,
  ...bidCommands,
  ...booksCommands,
  ...reviewCommands,
  ...ticketCommands,
  ...companyCommands,
  ...seriesCommands,
  ...statementCommands,
  ...setupCommands,
  ...memberCommands,
  ...applicationCommands,
  ...sellerMemberCommands,
  ...sellerDecisionCommands,
  ...invitationCommands,
  ...quoteCommands,
  ...gstr2bCommands,
  ...indentCommands,
  ...runCommands,
  ...remittanceCommands,
  ...itemCommands,
  ...listCommands,
  ...listingCommands,
  ...mailCommands,
  ...checkoutCommands,
  ...approvalCommands,
  ...contractCommands,
  ...creditCommands,
  ...ssoCommands,
  ...chainCommands,
  ...awardCommands,
  ...operatorCatalogueCommands,
  ...operatorOrderCommands,
  ...upkeepCommands,
};

export type Commands = typeof commands;
export type CommandName = keyof Commands;
export type CommandInput<Name extends CommandName> = z.input<Commands[Name]['input']>;
export type CommandOutput<Name extends CommandName> =
  Commands[Name] extends OfficeCommand<z.ZodType, infer Output> ? Output : never;

/** A command with its input. */
export type Intent = {
  [Name in CommandName]: { name: Name; input: CommandInput<Name> };
}[CommandName];

export function isCommandName(name: string): name is CommandName {
  return Object.hasOwn(commands, name);
}
