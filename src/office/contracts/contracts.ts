import type { contractCommands } from '../../domain/commands/contracts.ts';
import type { CommandInput } from '../../domain/commands/index.ts';
import {
  checkContractMove,
  checkLastDay,
  CONTRACT_LIMITS,
  CONTRACT_MOVES,
  type ContractLine,
  type ContractMove,
} from '../../domain/contracts.ts';
import { isoDate } from '../../domain/dates.ts';
import { stateOfGstin } from '../../domain/identifiers.ts';
import { isPushKey } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { SellerAccount } from '../../domain/seller-account.ts';
import { contractFilePath, readContract } from '../../marketplace/contract-record.ts';
import { searchDirectory } from '../../marketplace/directory.ts';
import { CONTRACTS, QUOTES } from '../../marketplace/history.ts';
import { ORDERS_OF_GSTIN } from '../../marketplace/office-records.ts';
import { companyPath, PRODUCTS, sellerPath } from '../../marketplace/paths.ts';
import { readQuoteRequest } from '../../marketplace/quote-record.ts';
import { readProduct } from '../../marketplace/read-product.ts';
import { readStoredProducts } from '../../marketplace/stored-products.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { isWithinCount } from '../mail/queue.ts';
import { actAsSeller } from '../parties/sellers.ts';
import { companyName, readParties, saveContract, saveHead } from './records.ts';
import { mailMembers } from './warnings.ts';

type Offer = CommandInput<'contracts.offer'>;

/**
 * Null for a GSTIN that no company has, or that several claim, of which one may be an impostor.
 * The seller is not told, or offers would show who buys here.
 */
export async function companyMeant(
  work: Work,
  seller: SellerAccount,
  { kind, id }: Offer['to'],
): Promise<string | null> {
  if (kind === 'gstin') {
    const { found, isCut } = await searchDirectory(work.database, 'Company', id);
    const holders = found.filter(({ gstins }) => gstins.includes(id));
    return holders.length === 1 && !isCut ? holders[0]!.id : null;
  }
  const companyId =
    kind === 'order'
      ? await work.read(`${ORDERS_OF_GSTIN}/${seller.gstin}/${id}`)
      : readQuoteRequest(id, await work.read(sellerPath(seller.id, QUOTES, id)))?.companyId;
  if (typeof companyId === 'string') return companyId;
  throw new Refusal('not-found', 'That company has neither ordered from you nor asked you.', 'to');
}

async function ownLines(
  work: Work,
  seller: SellerAccount,
  lines: Offer['lines'],
): Promise<ContractLine[]> {
  const keys = lines.map(({ key }) => key);
  if (new Set(keys).size < keys.length) throw new Refusal('invalid', 'A product is named twice.');
  const pathOf = ({ key, levels }: Offer['lines'][number]): string => [...levels, key].join('/');
  const known = await readStoredProducts(work.database, keys.filter(isPushKey));
  const data = await work.load(
    ...lines.filter(({ key }) => !known.has(key)).map((line) => `${PRODUCTS}/${pathOf(line)}`),
  );
  return lines.map((line) => {
    const { key, price, quantity } = line;
    const record = known.get(key)?.[0]?.record ?? data.get(`${PRODUCTS}/${pathOf(line)}`);
    const product = readProduct(pathOf(line), record)?.product;
    if (product?.seller.id !== seller.gstin)
      throw new Refusal('forbidden', `The product ${key} is not one of ${seller.name}’s.`);
    return { productKey: key, sku: product.productId, name: product.name, price, quantity };
  });
}

async function offer({ id, to, lines: asked, ...terms }: Offer, work: Work): Promise<void> {
  const { seller: account } = await actAsSeller(work, 'sell');
  const earlier = await readParties(work, id);
  if (earlier?.accountId === account.id) return;
  if (earlier) throw new Refusal('conflict', 'Another contract has this id.');
  work.relyOn(`${contractFilePath(id, 'parties')}/accountId`, null);
  checkLastDay(terms.until, isoDate(work.now));
  const most = CONTRACT_LIMITS.offersADay;
  if (!(await isWithinCount(work, `contracts-${account.id}`, most)))
    throw new Refusal('conflict', `A seller offers at most ${most} contracts a day.`);

  const lines = await ownLines(work, account, asked);
  const companyId = await companyMeant(work, account, to);
  const { gstin, name } = account;
  const seller = { id: gstin, gstin, name, state: stateOfGstin(gstin) };
  const buyer = to.kind === 'gstin' ? to.id : await companyName(work, companyId!);
  const head = { ...terms, id, seller, buyer, state: 'offered' } as const;
  await saveContract(work, { companyId, accountId: account.id }, head, lines);
  if (!companyId) return;
  await mailMembers(work, companyId, 'decideContracts', head, [
    'awaits your answer',
    'Open it to see its prices beside the catalogue’s, and to accept or decline it.',
  ]);
}

/** `owner` is the caller's party, which is locked. Every move writes both copies, so its own is current. */
async function makeMove(work: Work, owner: string, id: string, move: ContractMove): Promise<void> {
  const contract = readContract(id, await work.read(`${owner}/${CONTRACTS}/${id}`));
  const parties = contract && (await readParties(work, id));
  if (!contract || !parties) throw new Refusal('not-found', 'You have no such contract.');
  const state = CONTRACT_MOVES[move].to;
  if (contract.state === state) return;
  checkContractMove(contract, move, isoDate(work.now));
  const buyer = move === 'accept' ? await companyName(work, parties.companyId!) : contract.buyer;
  await saveHead(work, parties, { ...contract, buyer, state, at: work.now });
}

export const contracts: OfficeHandlers<typeof contractCommands> = {
  'contracts.offer': offer,
  async 'contracts.withdraw'({ id }, work) {
    const { seller } = await actAsSeller(work, 'fulfil');
    await makeMove(work, sellerPath(seller.id), id, 'withdraw');
  },
  async 'contracts.answer'({ companyId, id, move }, work) {
    await actAsMember(work, companyId, 'decideContracts');
    await makeMove(work, companyPath(companyId), id, move);
  },
};
