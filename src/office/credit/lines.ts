import type { CreditLine } from '../../domain/credit.ts';
import {
  CREDIT_LINES,
  creditLinePath,
  creditLineRecord,
  MARKETPLACE_LINES,
} from '../../marketplace/credit-record.ts';
import { sellerPath } from '../../marketplace/paths.ts';
import { lockCompany } from '../company/members.ts';
import type { Work } from '../core/work.ts';
import { accountOf } from '../parties/sellers.ts';

/** Grants and orders all take turns at the company, so that two cannot use the same room. */
export async function fetchCreditLine(
  work: Work,
  companyId: string,
  sellerId: string | null,
): Promise<CreditLine | null> {
  await lockCompany(work, companyId);
  const stored = await work.readWritten(creditLinePath(companyId, sellerId));
  return creditLineRecord.safeParse(stored).data ?? null;
}

/** Writes it for both sides. Without a company, as for a GSTIN that none has, only for the seller. */
export async function saveCreditLine(
  work: Work,
  companyId: string | null,
  line: CreditLine,
): Promise<void> {
  const { id, seller } = line;
  if (companyId) work.write({ [creditLinePath(companyId, seller?.id ?? null)]: line });
  if (!seller) return work.write({ [`${MARKETPLACE_LINES}/${id}`]: line });
  const account = await accountOf(work, seller);
  if (account) work.write({ [sellerPath(account.id, CREDIT_LINES, id)]: line });
}
