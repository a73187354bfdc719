import { isRunningOut } from '../../../domain/contracts.ts';
import { partRecord, readContract, usageRecord } from '../../../marketplace/contract-record.ts';
import {
  CONTRACT_LISTS,
  CONTRACT_USAGE,
  CONTRACTS,
  ORDERS,
  QUOTES,
} from '../../../marketplace/history.ts';
import { readOrder } from '../../../marketplace/order-record.ts';
import { readQuoteRequest } from '../../../marketplace/quote-record.ts';
import { OF_RECORD, type Projection } from '../../platform/history/tables.ts';

interface OfLine {
  contract_id: string;
  product_key: string;
}

export interface ContractTables {
  contracts: { id: string; at: number; state: string; until: string };
  contract_lines: OfLine & {
    sku: string;
    name: string;
    price: number;
    quantity: number | null;
    text: string;
  };
  contract_usage: OfLine & { used: number; is_low: number };
}

export interface CustomerTables {
  ordering_companies: { company_id: string; id: string; name: string; paper: string };
  asking_companies: CustomerTables['ordering_companies'];
}

const OF_BOTH: Projection[] = [
  {
    node: CONTRACTS,
    topics: ['contracts'],
    schema: `CREATE TABLE contracts (
      ${OF_RECORD} PRIMARY KEY, id TEXT NOT NULL, at INTEGER NOT NULL, state TEXT NOT NULL,
      until TEXT NOT NULL
    );`,
    rowsOf(id, value) {
      const read = readContract(id, value);
      return { contracts: read ? [{ id, at: read.at, state: read.state, until: read.until }] : [] };
    },
  },
  {
    node: CONTRACT_LISTS,
    topics: ['contracts'],
    schema: `
      CREATE TABLE contract_lines (
        ${OF_RECORD}, contract_id TEXT NOT NULL, product_key TEXT NOT NULL, sku TEXT NOT NULL,
        name TEXT NOT NULL, price INTEGER NOT NULL, quantity INTEGER, text TEXT NOT NULL
      );
      CREATE INDEX contract_lines_of_record ON contract_lines (record);
      CREATE INDEX lines_of_contract ON contract_lines (contract_id);
    `,
    rowsOf(_key, value) {
      const { contractId, lines = [] } = partRecord.safeParse(value).data ?? {};
      const rows = lines.map(({ productKey, ...line }) => ({
        ...line,
        contract_id: contractId,
        product_key: productKey,
        text: `${line.sku} ${line.name}`.toLowerCase(),
      }));
      return { contract_lines: rows };
    },
  },
  {
    node: CONTRACT_USAGE,
    topics: ['contracts'],
    schema: `
      CREATE TABLE contract_usage (
        ${OF_RECORD} PRIMARY KEY, contract_id TEXT NOT NULL, product_key TEXT NOT NULL,
        used INTEGER NOT NULL, is_low INTEGER NOT NULL
      );
      CREATE INDEX usage_of_line ON contract_usage (contract_id, product_key);
    `,
    rowsOf(_key, value) {
      const usage = usageRecord.safeParse(value).data;
      if (!usage) return { contract_usage: [] };
      const { contractId, productKey, quantity, used } = usage;
      const line = { contract_id: contractId, product_key: productKey };
      return { contract_usage: [{ ...line, used, is_low: Number(isRunningOut(quantity, used)) }] };
    },
  },
];

function customersIn(
  node: Projection['node'],
  table: keyof CustomerTables,
  read: (id: string, value: unknown) => { name: string; paper: string } | undefined,
): Projection {
  return {
    party: 'seller',
    node,
    topics: ['selling'],
    schema: `CREATE TABLE ${table} (
      ${OF_RECORD} PRIMARY KEY, company_id TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL,
      paper TEXT NOT NULL
    );`,
    rowsOf(id, value) {
      const [{ companyId }, named] = [value as { companyId?: string }, read(id, value)];
      return { [table]: companyId && named ? [{ company_id: companyId, id, ...named }] : [] };
    },
  };
}

export const CONTRACT_TABLES: Projection[] = [
  ...OF_BOTH,
  ...OF_BOTH.map((projection) => ({ ...projection, party: 'seller' as const })),
  customersIn(ORDERS, 'ordering_companies', (id, value) => {
    const order = readOrder(id, value)?.order;
    return order && { name: order.billTo.name, paper: order.poNumber };
  }),
  customersIn(QUOTES, 'asking_companies', (id, value) => {
    const request = readQuoteRequest(id, value);
    return request ? { name: request.companyName, paper: request.number ?? id } : undefined;
  }),
];
