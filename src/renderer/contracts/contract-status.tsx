import type { ReactNode } from 'react';
import type { ContractCard, ContractSide } from '../../domain/api/contracts.ts';
import { CONTRACT_MOVES, CONTRACT_PHASES, type ContractPhase } from '../../domain/contracts.ts';
import { sellerName } from '../../domain/product.ts';
import { Badge, type Tone } from '../ui/index.ts';

const TONES: Partial<Record<ContractPhase, Tone>> = {
  offered: 'warning',
  coming: 'brand',
  running: 'success',
};

export const OTHER_PARTY = { company: 'Seller', seller: 'Buyer' } as const;

export function otherParty(side: ContractSide, { seller, buyer }: ContractCard): string {
  return side === 'company' ? sellerName(seller) : buyer;
}

export function statusOf({ unsent, phase }: ContractCard): string {
  return unsent ? `${CONTRACT_MOVES[unsent].label}: waiting to be sent` : CONTRACT_PHASES[phase];
}

export function ContractStatus({ contract }: { contract: ContractCard }): ReactNode {
  return (
    <Badge tone={contract.unsent ? 'neutral' : TONES[contract.phase]}>{statusOf(contract)}</Badge>
  );
}
