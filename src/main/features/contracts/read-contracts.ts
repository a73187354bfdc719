import { sql } from 'kysely';
import type {
  ContractCard,
  ContractLinesQuery,
  ContractRow,
  ContractSide,
  Customer,
} from '../../../domain/api/contracts.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { contractWarning, mayMove, phaseOf, type ContractMove } from '../../../domain/contracts.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { isoDate } from '../../../domain/dates.ts';
import { sellerName } from '../../../domain/product.ts';
import { may } from '../../../domain/roles.ts';
import { contractRoute, CONTRACTS_ROUTE } from '../../../domain/routes.ts';
import type { Paged } from '../../../domain/tables.ts';
import { readContract } from '../../../marketplace/contract-record.ts';
import { CONTRACTS } from '../../../marketplace/history.ts';
import type { History } from '../../platform/history/history.ts';
import { requireSeller } from '../capacities/capacities.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { hasWords, pageOf } from '../paging.ts';
import { byText } from '../sort-terms.ts';
import { answerContract, withdrawContract } from './commands.ts';
import type { ContractTables, CustomerTables } from './tables.ts';

type Desk = Pick<DeskContext, 'sync' | 'link' | 'history' | 'sellerHistory' | 'catalogue'>;

const USED = sql<number>`coalesce((SELECT used FROM contract_usage AS usage
  WHERE usage.contract_id = contract_lines.contract_id AND usage.product_key = contract_lines.product_key), 0)`;

/** Refuses those who may not read that side. */
function accessTo(desk: Desk, side: ContractSide): { history: History; moves: ContractMove[] } {
  if (side === 'seller') {
    requireSeller(desk);
    return { history: desk.sellerHistory, moves: ['withdraw'] };
  }
  const decides = may(requireCompany(desk, 'seeSpend').role, 'decideContracts');
  return { history: desk.history, moves: decides ? ['decline', 'accept', 'end'] : [] };
}

function unsentMove({ sync: { outbox } }: Desk, id: string): ContractMove | null {
  const isWaiting = ({ state, payload }: { state: string; payload: { id: string } }): boolean =>
    state === 'waiting' && payload.id === id;
  if (outbox.ofKind(withdrawContract).some(isWaiting)) return 'withdraw';
  return outbox.ofKind(answerContract).find(isWaiting)?.payload.move ?? null;
}

/** Those whose last day is `since` or later. */
export function listContracts(desk: Desk, side: ContractSide, since = ''): ContractCard[] {
  const { history, moves } = accessTo(desk, side);
  const [store, today] = [history.tables<ContractTables>(), isoDate(desk.link.now())];
  const found = store.query.selectFrom('contracts').select('id').where('until', '>=', since);
  const low = store.query.selectFrom('contract_usage').where('is_low', '=', 1);
  return store.all(found.orderBy('at', 'desc')).map(({ id }) => {
    const contract = readContract(id, history.get(CONTRACTS, id))!;
    const unsent = unsentMove(desk, id);
    return {
      ...contract,
      unsent,
      phase: phaseOf(contract, today),
      warning: contractWarning(contract, store.count(low.where('contract_id', '=', id)), today),
      moves: unsent ? [] : moves.filter((move) => mayMove(contract, move, today)),
    };
  });
}

export function listLines(desk: Desk, query: ContractLinesQuery): Paged<ContractRow> {
  const store = accessTo(desk, query.side).history.tables<ContractTables>();
  const found = store.query
    .selectFrom('contract_lines')
    .select(['product_key as productKey', 'sku', 'name', 'price', 'quantity', USED.as('used')])
    .where('contract_id', '=', query.id)
    .where(hasWords('text', query.text));
  const sorts = {
    name: byText('name'),
    sku: byText('sku'),
    price: 'price',
    quantity: 'quantity',
    used: 'used',
  };
  const page = pageOf(store, found, query, sorts, 'product_key');
  const products = desk.catalogue.find(page.rows.map(({ productKey }) => productKey));
  const rows = page.rows.map((line) => {
    const { price = null, gstRate = null } = products.get(line.productKey) ?? {};
    return { ...line, cataloguePrice: price, gstRate };
  });
  return { ...page, rows };
}

export function listCustomers(desk: Desk): Customer[] {
  const store = accessTo(desk, 'seller').history.tables<CustomerTables>();
  const byCompany = new Map<string, Customer & { paper: string }>();
  const tables = [
    ['quote', 'asking_companies'],
    ['order', 'ordering_companies'],
  ] as const;
  for (const [kind, table] of tables) {
    const latest = store.query
      .selectFrom(table)
      .select(({ fn }) => ['company_id', 'name', 'paper', fn.max('id').as('id')])
      .groupBy('company_id');
    for (const { company_id, id, name, paper } of store.all(latest))
      byCompany.set(company_id, { name, paper, to: { kind, id } });
  }
  // Namesakes are told apart by their latest order or request.
  return [...groupBy([...byCompany.values()], ({ name }) => name.toLowerCase()).values()]
    .flatMap((alike) =>
      alike.map(({ name, paper, to }) => ({
        to,
        name: alike.length > 1 ? `${name} (${paper})` : name,
      })),
    )
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function contractPiles(desk: Desk): Pile[] {
  const role = companyOf(desk)?.role;
  if (!role || !may(role, 'order')) return [];
  const current = listContracts(desk, 'company', isoDate(desk.link.now()));
  const pile = (id: string, title: string, rank: number, cards: ContractCard[]): Pile => ({
    id,
    title,
    rank,
    count: cards.length,
    path: CONTRACTS_ROUTE.company,
    items: cards.slice(0, PILE_TOP).map((card) => ({
      id: card.id,
      title: `${card.name}, from ${sellerName(card.seller)}`,
      detail: card.warning,
      amount: null,
      path: contractRoute('company', card.id),
    })),
  });
  return [
    pile(
      'contract-offers',
      'Contracts to answer',
      45,
      current.filter(({ moves }) => moves.includes('accept')),
    ),
    pile(
      'contracts-ending',
      'Contracts that end or run out',
      75,
      current.filter(({ warning }) => warning),
    ),
  ];
}
