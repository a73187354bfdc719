import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addGstr2bCommand } from './gstr2b.ts';
import { addOpenAction } from './open.ts';
import { addOperatorCommands } from './operator/index.ts';
import { addGlobalOptions } from './options.ts';
import { addOrderCommand } from './order.ts';
import { addOrdersCommand } from './orders.ts';
import { addQuickOrderCommand } from './quick-order.ts';
import { addPolicyCommand } from './policy.ts';
import { addSellerCommands } from './seller/index.ts';
import { addSearchCommand } from './search.ts';

/**
 * Each command has a file that declares it and imports its heavy parts inside its action, so that
 * help and wrong usage answer at once.
 */
export function createProgram(): Command {
  // Commands inherit these settings when they are added.
  const program = new Command('wholesale')
    .description(manifest.description)
    .version(manifest.version)
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  addGlobalOptions(program);

  addSearchCommand(program);
  addQuickOrderCommand(program);
  addOrderCommand(program);
  addOrdersCommand(program);
  addGstr2bCommand(program);
  addSellerCommands(program);
  addOperatorCommands(program);
  addPolicyCommand(program);
  // Last, as commands would inherit its leave to take any word.
  addOpenAction(program);
  return program;
}
