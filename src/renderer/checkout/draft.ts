import type { ApprovalRequest } from '../../domain/approval.ts';
import type { Site } from '../../domain/company.ts';
import { linesOf, type PaymentMethod } from '../../domain/order.ts';
import { draftStore } from '../app/draft-store.ts';

/** What the buyer has chosen and typed so far. It is saved on disk, so no field of a card belongs here. */
export interface Draft {
  siteId: string | null;
  /** Null means the site's default registration. */
  gstin: string | null;
  /** Site forms that were left before they were saved, by site id. */
  typedSites: Record<string, Site | undefined>;
  usePoints: boolean;
  reference: string;
  costCentre: string;
  /** `yyyy-mm-dd`, or else as it was typed. */
  requiredBy: string;
  /** Null means the first that can be used. */
  method: PaymentMethod | null;
  upiId: string;
  /** For the approver. */
  note: string;
}

const EMPTY: Draft = {
  siteId: null,
  gstin: null,
  typedSites: {},
  usePoints: true,
  reference: '',
  costCentre: '',
  requiredBy: '',
  method: null,
  upiId: '',
  note: '',
};

const useStore = draftStore('checkout', () => EMPTY);
const change = (changes: Partial<Draft>): void => useStore.setState(changes);

export function useDraft(): [Draft, (changes: Partial<Draft>) => void] {
  return [useStore(), change];
}

/** The choices that a request was made with. */
export function draftOfRequest({ terms, note, orders }: ApprovalRequest): Partial<Draft> {
  return {
    siteId: terms.shipTo?.siteId ?? null,
    gstin: terms.billTo.gstin,
    reference: terms.reference ?? '',
    costCentre: terms.costCentre ?? '',
    requiredBy:
      linesOf({ orders })
        .flatMap((line) => line.requiredBy ?? [])
        .sort()[0] ?? '',
    note: note ?? '',
    ...(terms.payment && { method: terms.payment.method, upiId: terms.payment.upiId ?? '' }),
  };
}
