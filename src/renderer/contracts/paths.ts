import type { ContractSide } from '../../domain/api/contracts.ts';

export const CONTRACTS_PATH = { company: '/contracts', seller: '/selling/contracts' } as const;
export const CONTRACT_PATH = { company: '/contract', seller: '/selling/contract' } as const;
export const NEW_CONTRACT_PATH = '/selling/new-contract';

export function contractPath(side: ContractSide, id: string): string {
  return `${CONTRACT_PATH[side]}/${encodeURIComponent(id)}`;
}
