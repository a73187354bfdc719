import type { Command } from 'commander';
import { addBankCommand } from './bank.ts';
import { addCaseCommands } from './cases.ts';
import { addEnquiriesCommand } from './enquiries.ts';
import { addImportCommand } from './import.ts';
import { addLoginCommands } from './login.ts';
import { addMailCommands } from './mail.ts';
import { addOrderCommands } from './orders.ts';
import { addProductCommands } from './products.ts';
import { addPublishCommand } from './publish.ts';
import { addQueueCommand } from './queue.ts';
import { addSellerAccountCommands } from './sellers.ts';
import { addTemplateCommand } from './template.ts';
import { addTicketCommands } from './tickets.ts';
import { addUpgradeCommand } from './upgrade.ts';

export function addOperatorCommands(program: Command): void {
  const operator = program.command('operator').description("the marketplace's own duties");
  addLoginCommands(operator);
  addImportCommand(operator);
  addTemplateCommand(operator);
  addProductCommands(operator);
  addPublishCommand(operator);
  addOrderCommands(operator);
  addBankCommand(operator);
  addQueueCommand(operator);
  addCaseCommands(operator);
  addTicketCommands(operator);
  addEnquiriesCommand(operator);
  addSellerAccountCommands(operator);
  addMailCommands(operator);
  addUpgradeCommand(operator);
}
