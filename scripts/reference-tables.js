// Writes the tables of docs/reference that follow from the code, each between its two markers.
// Run `node scripts/reference-tables.js` after changing what they list; a test fails until then.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { root } from '../bin/launcher/places.js';
import { createProgram } from '../src/cli/program.ts';
import { marketplaceSettingsSchema } from '../src/domain/marketplace.ts';
import { ALLOWED, ROLES } from '../src/domain/roles.ts';

const ACTIONS = {
  belong: 'See the company, its sites and its members',
  raiseIndents: 'Raise indents',
  seeSpend: 'See orders and spend',
  order: 'Order',
  receiveGoods: 'Record goods receipts',
  approve: 'Approve requests',
  decideContracts: 'Accept, decline and end contracts',
  bookInvoices: 'Book invoices',
  acceptInvoices: 'Accept held invoices',
  pay: 'Make and pay payment runs',
  approveRuns: 'Approve payment runs',
  keepBooks: 'Keep the books',
  matchGstr2b: 'Match GSTR-2B',
  setBudgets: 'Set budgets',
  readAudit: 'Read the audit log',
  manageMembers: 'Manage members',
  setChains: 'Set approval chains',
  setDocuments: 'Set the numbers, logo and terms of documents',
};

const SETTINGS = {
  name: "The marketplace's name",
  phone: 'Its phone number',
  email: 'Its email address',
  officeAddress: 'Its postal address',
  grievanceOfficer: 'Its grievance officer',
  sellerSite: 'An https address for Become a Seller. Without it, sellers apply in the app',
  social: "https links, by the network's name",
  rupeesPerPoint: 'Rupees spent for each point earned',
  upiLimit: 'UPI takes up to this many rupees',
  cashLimit: 'Cash on Delivery takes less than this many rupees',
  rtgsFrom: "A payment run's transfer goes by RTGS from this many rupees",
  paymentLapseHours: 'Hours until an unpaid order by gateway, UPI or NEFT is cancelled',
  msmedMostDays: 'The most days from acceptance to pay a micro or small seller',
  msmedUnagreedDays: 'The same, where no terms were agreed',
  gstRates: 'The percentages that a seller may give a product',
  portalCertificates: "PEM text, to check e-invoices' signatures",
  gateway: '`live` or `test`. The office writes it, from the keys that it was deployed with',
  upi: 'The payee: `address`, `name` and the merchant `category` code, all as text',
  bank: 'The account: `name`, `holder`, `account` and `ifsc`, all as text',
};

const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const code = (text) => `\`${text}\``;

function table(heading, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [heading, heading.map(() => '-'), ...rows].map(line).join('\n');
}

/** Each key of `source` with its words and its value. A key that only one side has is an error. */
function described(source, words) {
  const strays = Object.keys({ ...source, ...words }).filter(
    (key) => !(key in source && key in words),
  );
  if (strays.length > 0) throw new Error(`Add or remove the words for ${strays.join(', ')}.`);
  return Object.entries(words).map(([key, text]) => ({ key, text, value: source[key] }));
}

function rolesTable() {
  const rows = described(ALLOWED, ACTIONS).map(({ text, value }) => [
    text,
    ...ROLES.map((role) => (value.includes(role) ? 'Yes' : '')),
  ]);
  return table(['May', ...ROLES.map(capitalised)], rows);
}

function settingsTable() {
  const shown = (value) =>
    typeof value === 'object' ? Object.values(value ?? {}).join(', ') : String(value);
  const rows = described(marketplaceSettingsSchema.parse({}), SETTINGS).map(
    ({ key, text, value }) => [code(key), text, shown(value)],
  );
  return table(['Key', 'Holds', 'Default'], rows);
}

const optionsOf = (command) => command.options.filter(({ hidden }) => !hidden);

function optionsTable(command) {
  const help = command.createHelp();
  const rows = optionsOf(command).map((option) => [
    code(option.flags),
    capitalised(help.optionDescription(option)),
  ]);
  return table(['Option', 'Effect'], rows);
}

/** The commands that do something, below a group or as the command itself. */
const leavesOf = (command) =>
  command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];

const pathOf = (command) =>
  command.parent.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();

function usage(command) {
  const operands = command.registeredArguments.map((operand) => {
    const name = operand.name() + (operand.variadic ? '...' : '');
    return operand.required ? `<${name}>` : `[${name}]`;
  });
  return [pathOf(command), ...operands].join(' ');
}

function commandsTable(commands) {
  const rows = commands.flatMap(leavesOf).map((command) => [
    code(usage(command)),
    capitalised(command.description()),
    optionsOf(command)
      .map(({ flags, mandatory }) => code(flags) + (mandatory ? ' (required)' : ''))
      .join(', '),
  ]);
  return table(['Command', 'Does', 'Options'], rows);
}

async function page(path, tables) {
  let text = readFileSync(join(root, path), 'utf8');
  for (const [marker, content] of Object.entries(tables)) {
    const place = new RegExp(`(?<=<!-- ${marker} -->)[^]*?(?=<!-- end -->)`);
    if (!place.test(text)) throw new Error(`${path} has no place marked <!-- ${marker} -->.`);
    text = text.replace(place, () => `\n\n${content}\n\n`);
  }
  const style = await resolveConfig(join(root, path));
  return [path, await format(text, { ...style, parser: 'markdown' })];
}

/** The text of each page that has such tables, by its path. */
export async function referenceTables() {
  const program = createProgram();
  const isOperator = (command) => command.name() === 'operator';
  return Object.fromEntries([
    await page('docs/reference/command-line.md', {
      options: optionsTable(program),
      commands: commandsTable(program.commands.filter((command) => !isOperator(command))),
      'operator commands': commandsTable(program.commands.filter(isOperator)),
    }),
    await page('docs/reference/data.md', { roles: rolesTable() }),
    await page('docs/reference/operating.md', { settings: settingsTable() }),
  ]);
}

if (import.meta.main) {
  for (const [path, text] of Object.entries(await referenceTables())) {
    writeFileSync(join(root, path), text);
  }
}
