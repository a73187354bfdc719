// The buyer's side of a request for quotes.
import type { CommandInput } from '../../domain/commands/index.ts';
import type { quoteCommands } from '../../domain/commands/quotes.ts';
import { financialYearOf } from '../../domain/dates.ts';
import { checkUploaded } from '../../domain/evidence.ts';
import type { ProductSummary } from '../../domain/product.ts';
import {
  closedOutcome,
  counterRound,
  newInvitations,
  newRequest,
} from '../../domain/quotes/asking.ts';
import { invitedOf, QUOTE_LIMITS } from '../../domain/quotes/request.ts';
import { checkQuoteMove } from '../../domain/quotes/states.ts';
import { Refusal } from '../../domain/refusal.ts';
import { numberOf, stemOf } from '../../domain/series.ts';
import { addressBookOf } from '../../marketplace/company-record.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { companyPath } from '../../marketplace/paths.ts';
import {
  invitationUpdates,
  outcomeUpdates,
  quoteCopyPath,
  quotePath,
  quoteSerialPath,
  readQuoteRequest,
  roundUpdates,
  storedQuote,
} from '../../marketplace/quote-record.ts';
import { readAllowance, readBuyer } from '../checkout/circumstances.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { isWithinCount } from '../mail/queue.ts';
import { readProducts } from '../stock/stock.ts';
import { mailClose, mailCounter, mailInvitation } from './letters.ts';
import { requireQuote } from '../quote-records/require-quote.ts';
import { allSuppliers, requireSuppliers } from './suppliers.ts';

type Asked = CommandInput<'quotes.ask'>;

const ID_TAKEN = 'Another request for quotes has this id.';

async function nextNumber(work: Work, companyId: string): Promise<string> {
  const year = financialYearOf(work.now);
  const path = quoteSerialPath(companyId, year);
  const serial = (looseInteger(await work.read(path)) ?? 0) + 1;
  work.write({ [path]: serial });
  return numberOf(stemOf('RFQ', year), serial);
}

async function productsOnSale(
  work: Work,
  lines: Asked['lines'],
): Promise<Map<string, ProductSummary>> {
  const listings = await readProducts(
    work,
    lines.flatMap(({ path }) => path ?? []),
  );
  const onSale = [...listings.values()].flatMap((listing) =>
    listing?.approved ? listing.product : [],
  );
  return new Map(onSale.map((product) => [product.key, product]));
}

/** A seller keeps its copies by id alone, so another company's request must not be written over. */
async function checkIdIsFree(
  work: Work,
  id: string,
  accounts: readonly { accountId: string }[],
): Promise<void> {
  const paths = accounts.map(({ accountId }) => quoteCopyPath(accountId, id));
  const data = await work.load(...paths);
  if (paths.some((path) => data.has(path))) throw new Refusal('conflict', ID_TAKEN);
}

export const quotes: OfficeHandlers<typeof quoteCommands> = {
  async 'quotes.ask'(ask, work) {
    const { companyId, id } = ask;
    const member = await actAsMember(work, companyId, 'order');
    const stored = await work.read(quotePath(companyId, id));
    const earlier = readQuoteRequest(id, stored);
    if (earlier?.number && earlier.buyer.uid === member.uid) return { number: earlier.number };
    if (stored !== null) throw new Refusal('conflict', ID_TAKEN);
    checkUploaded(ask.attachments, member.uid, 'attachments');

    const data = await work.load(
      ...['Profile', 'Registrations', 'Sites'].map((node) => companyPath(companyId, node)),
    );
    const name = data.text(companyPath(companyId, 'Profile', 'name')) ?? '';
    const unnumbered = newRequest(ask, {
      id,
      now: work.now,
      company: { id: companyId, name, ...addressBookOf(data, companyId) },
      buyer: await readBuyer(work, member),
      allowance: await readAllowance(work, ask),
      suppliers: await requireSuppliers(work, ask.sellers),
      products: await productsOnSale(work, ask.lines),
    });
    await checkIdIsFree(work, id, unnumbered.invited);
    const most = QUOTE_LIMITS.requestsADay;
    if (!(await isWithinCount(work, `quotes-${companyId}`, most)))
      throw new Refusal('conflict', `A company sends at most ${most} requests for quotes a day.`);

    const request = { ...unnumbered, number: await nextNumber(work, companyId) };
    work.write({ [quotePath(companyId, id)]: storedQuote(request) });
    for (const invited of request.invited) await mailInvitation(work, request, invited);
    return { number: request.number };
  },

  async 'quotes.counter'({ companyId, roundId, ...counter }, work) {
    const { name } = await actAsMember(work, companyId, 'order');
    const request = await requireQuote(work, companyId, counter.id);
    const same = invitedOf(request, counter.sellerId)?.rounds.find(({ id }) => id === roundId);
    if (same?.by === 'buyer') return;
    if (same) throw new Refusal('invalid', 'Another round has this id.');
    const round = counterRound(request, counter, { id: roundId, name, at: work.now });
    const invited = invitedOf(request, counter.sellerId)!;
    await requireSuppliers(work, [invited.accountId]);
    work.write(roundUpdates(request, counter.sellerId, round));
    await mailCounter(work, request, invited, round);
  },

  async 'quotes.invite'({ companyId, id, sellers }, work) {
    await actAsMember(work, companyId, 'order');
    const request = await requireQuote(work, companyId, id);
    const added = newInvitations(request, await requireSuppliers(work, sellers), work.now);
    await checkIdIsFree(work, id, added);
    work.write(invitationUpdates(request, added));
    for (const invited of added) await mailInvitation(work, request, invited);
  },

  async 'quotes.close'({ companyId, id, reason }, work) {
    const { name } = await actAsMember(work, companyId, 'order');
    const request = await requireQuote(work, companyId, id);
    if (request.outcome?.state === 'closed') return;
    checkQuoteMove(request, 'close');
    work.write(outcomeUpdates(request, closedOutcome(name, reason, work.now)));
    for (const invited of request.invited) await mailClose(work, request, invited);
  },

  async 'quotes.suppliers'({ companyId }, work) {
    await actAsMember(work, companyId, 'order');
    return allSuppliers(work);
  },
};
