import { companyDocuments } from '../../../domain/gstr2b/books.ts';
import type { Sources } from '../../../domain/gstr2b/reconcile.ts';
import { checkRegistration } from '../../../domain/gstr2b/statements.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import { decisionsPath, readDecisions } from '../../../marketplace/gstr2b-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { memberRecord } from '../../../marketplace/team-record.ts';
import { accountRows, sellerOf } from '../invoice-records/rows.ts';
import { fetchCompany, type Buyer } from '../scripted-orders/buyer.ts';
import { companyOrders } from '../scripted-orders/company-orders.ts';

export type CompanyBooks = Pick<Sources, 'company' | 'decisions'> & { notes: string[] };

/** For the command line, straight from the marketplace. */
export async function fetchCompanyBooks(buyer: Buyer, gstin: string): Promise<CompanyBooks> {
  const { companyId, uid } = buyer;
  const { rest } = buyer.marketplace;
  const member = memberRecord.parse(await rest.get(companyPath(companyId, 'Members', uid)));
  if (!may(member.role, 'matchGstr2b'))
    throw new Refusal('forbidden', 'Only admins and finance match the company’s GSTR-2B.');
  checkRegistration(gstin, (await fetchCompany(buyer)).registrations);
  const [{ orders, faults }, decided] = await Promise.all([
    companyOrders(rest, buyer),
    rest.get(decisionsPath(companyId)),
  ]);
  const parts = orders
    .toReversed()
    .flatMap((order) => accountRows(order, sellerOf(order)).tax_documents);
  return {
    company: companyDocuments(parts, gstin),
    decisions: readDecisions(decided),
    notes: faults.map((fault) => `Not read in full. ${fault}`),
  };
}
