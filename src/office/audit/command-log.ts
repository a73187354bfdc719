// The operators' log and the sellers': an entry for each command, in the write that does it.
import type { AuditEntry } from '../../domain/audit.ts';
import { commands, type CommandName } from '../../domain/commands/index.ts';
import { pushKey } from '../../domain/ids.ts';
import { AUDIT } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { OPERATIONS, sellerPath } from '../../marketplace/paths.ts';
import type { Work } from '../core/work.ts';
import { accountOf, isOperator } from '../parties/sellers.ts';
import { actionOf, detailOf } from './command-words.ts';
import { namesIn } from './named.ts';

type About = Pick<AuditEntry, 'subject' | 'key' | 'name'> & { sellerId?: string };

/** What the pattern's group holds in each written path that has it. */
function written(work: Work, pattern: RegExp): string[] {
  return [...new Set(Object.keys(work.updates).flatMap((path) => pattern.exec(path)?.[1] ?? []))];
}

async function recordsOf(work: Work, name: string, sellerIds: string[]): Promise<About[]> {
  const abouts: About[] = [];
  for (const path of written(work, /^(Company\/[^/]+\/Orders\/[^/]+)/)) {
    const key = path.split('/')[3]!;
    const order = readOrder(key, await work.read(path))?.order;
    const sellerId = order && (await accountOf(work, order.seller))?.id;
    abouts.push({ subject: 'order', key, name: order?.poNumber ?? key, sellerId });
  }
  for (const key of written(work, /^User\/[^/]+\/Tickets\/([^/]+)/))
    abouts.push({ subject: 'ticket', key, name: key, sellerId: sellerIds[0] });
  if (abouts.length > 0) return abouts;

  const isCatalogue = /^listings\.|Approval|Offer|import|Catalogue|Review/.test(name);
  for (const key of sellerIds) {
    const firm = await work.readWritten(sellerPath(key, 'Profile', 'name'));
    const subject = isCatalogue ? 'catalogue' : 'seller';
    abouts.push({ subject, key, name: typeof firm === 'string' ? firm : key, sellerId: key });
  }
  if (abouts.length > 0) return abouts;
  return isCatalogue
    ? [{ subject: 'catalogue', key: 'all', name: 'The catalogue' }]
    : [{ subject: 'marketplace', key: 'all', name: 'The marketplace' }];
}

/** The sender's name in a seller account that this command changes, which they may be joining or leaving. */
async function asMember(work: Work, sellerIds: string[]) {
  for (const sellerId of sellerIds) {
    const path = sellerPath(sellerId, 'Members', work.caller.uid, 'name');
    const by = (await work.read(path)) ?? (await work.readWritten(path));
    if (typeof by === 'string') return { sellerId, by };
  }
  return null;
}

export async function logCommand(work: Work, name: CommandName, input: unknown): Promise<void> {
  if (!work.sender) return;
  const { uid, email } = work.sender;
  const sellerIds = written(work, /^Seller\/([^/]+)/);
  const isOperators = commands[name].by === 'operator';
  const member = isOperators ? null : await asMember(work, sellerIds);
  const mayBeOperators = /^(operator|invoices)\./.test(name) || sellerIds.length > 0;
  if (!member && !isOperators && !(mayBeOperators && (await isOperator(work)))) return;

  const given = isRecord(input) ? input : {};
  const deed = {
    action: actionOf(name, given),
    detail: detailOf(given, await namesIn(work, name, given)),
  };
  const enter = (owner: string, entry: object): void =>
    work.write({ [`${owner}/${AUDIT}/${pushKey(work.now)}`]: { ...deed, ...entry, at: work.now } });
  for (const { sellerId, ...about } of await recordsOf(work, name, sellerIds)) {
    if (member) {
      enter(sellerPath(member.sellerId), { ...about, uid, by: member.by });
      continue;
    }
    enter(OPERATIONS, { ...about, uid, by: email ?? uid });
    // A buyer's payments, and what a command says of other sellers, are none of this one's business.
    const isItsOwn = about.subject === 'seller' && sellerIds.length === 1;
    const told = { ...about, by: 'The marketplace', ...(!isItsOwn && { detail: null }) };
    if (
      sellerId &&
      !name.startsWith('remittances.') &&
      !['operator.pay', 'operator.refund', 'bank.record', 'bank.assign'].includes(name)
    )
      enter(sellerPath(sellerId), told);
  }
}
