// A contract is three kinds of record, each in the company's history and in the seller's: its head,
// its list in parts that never change, and a count for each line that orders have taken from.
import { z } from 'zod';
import { CONTRACT_STATES, type Contract, type ContractLine } from '../domain/contracts.ts';
import { keyOf } from '../domain/fields.ts';
import { sellerRecord } from './frozen-record.ts';
import { listOf, maybe } from './schemas.ts';
import { amount, count, quantity, text, time } from './stored-values.ts';

const day = z.iso.date();
/** Keeps a part well under the size from which the office looks at a record every hour. */
const LINES_A_PART = 500;

const contractRecord = z.object({
  name: text,
  seller: sellerRecord,
  buyer: text,
  from: day,
  until: day,
  lineCount: count,
  state: keyOf(CONTRACT_STATES),
  at: time,
});

export function readContract(id: string, raw: unknown): Contract | null {
  const stored = contractRecord.safeParse(raw).data;
  return stored ? { ...stored, id } : null;
}

export const agreedRecord = z.object({ price: amount, quantity: maybe(quantity) });

export const partRecord = z.object({
  contractId: text,
  lines: listOf(agreedRecord.extend({ productKey: text, sku: text, name: text })),
});

export const usageRecord = z.object({
  contractId: text,
  productKey: text,
  used: count,
  quantity: maybe(quantity),
});

/** Of a part or a count. One contract's keys sort together. */
export function keyWithin(contractId: string, name: string | number): string {
  return `${contractId}~${name}`;
}

export function partsOf(contractId: string, lines: readonly ContractLine[]): [string, object][] {
  return Array.from({ length: Math.ceil(lines.length / LINES_A_PART) }, (_, at) => [
    keyWithin(contractId, at),
    { contractId, lines: lines.slice(at * LINES_A_PART, (at + 1) * LINES_A_PART) },
  ]);
}

/** The office's own: who the parties are, and each line by its product. */
export function contractFilePath(id: string, part: 'parties' | 'lines'): string {
  return `Office/Contracts/_${id}/${part}`;
}

export function agreedPath(id: string, productKey: string): string {
  return `${contractFilePath(id, 'lines')}/_${productKey}`;
}

export const partiesRecord = z.object({ companyId: maybe(text), accountId: maybe(text) });
export type ContractParties = z.infer<typeof partiesRecord>;

/** A company's accepted contracts, so that a checkout reads no other. */
export function acceptedPath(companyId: string): string {
  return `Office/AcceptedContracts/${companyId}`;
}

export const acceptedRecord = z.object({ sellerId: text, from: day, until: day });

/** By the day from which each contract's end is to be warned of. */
export const CONTRACT_ENDINGS = 'Office/ContractEndings';
