import type { Company } from '../../../domain/company.ts';
import { addressBookOf } from '../../../marketplace/company-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { readEach } from '../../../marketplace/read-each.ts';
import { budgetsOf } from '../../../marketplace/read-team.ts';
import { Tree } from '../../../marketplace/tree.ts';
import type { Marketplace } from '../../platform/firebase/connection.ts';

export interface Buyer {
  marketplace: Pick<Marketplace, 'rest' | 'office'>;
  uid: string;
  companyId: string;
}

export interface BuyersCompany extends Pick<Company, 'name' | 'registrations' | 'sites'> {
  costCentres: string[];
}

export async function readNodes({ marketplace }: Buyer, paths: string[]): Promise<Tree> {
  const read = await readEach(
    paths,
    async (path) => [path, await marketplace.rest.get(path)] as const,
  );
  return Tree.EMPTY.with(Object.fromEntries(read));
}

export async function fetchCompany(buyer: Buyer): Promise<BuyersCompany> {
  const { companyId } = buyer;
  const nodes = ['Profile', 'Sites', 'Registrations', 'Budgets'];
  const data = await readNodes(
    buyer,
    nodes.map((node) => companyPath(companyId, node)),
  );
  return {
    name: data.text(companyPath(companyId, 'Profile', 'name')) ?? '',
    ...addressBookOf(data, companyId),
    costCentres: budgetsOf(data, companyId).map(({ costCentre }) => costCentre),
  };
}
