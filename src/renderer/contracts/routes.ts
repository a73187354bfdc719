import type { AppRoute } from '../app/route.ts';
import { CONTRACT_PATH, CONTRACTS_PATH, NEW_CONTRACT_PATH } from './paths.ts';

export const contractRoutes: AppRoute[] = [
  {
    path: CONTRACTS_PATH.company,
    guarded: true,
    load: async () => (await import('./contracts-page.tsx')).ContractsPage,
  },
  {
    path: CONTRACTS_PATH.seller,
    guarded: true,
    load: async () => (await import('./contracts-page.tsx')).SellerContractsPage,
  },
  {
    path: `${CONTRACT_PATH.company}/:id`,
    guarded: true,
    load: async () => (await import('./contract-page.tsx')).ContractPage,
  },
  {
    path: `${CONTRACT_PATH.seller}/:id`,
    guarded: true,
    load: async () => (await import('./contract-page.tsx')).SellerContractPage,
  },
  {
    path: NEW_CONTRACT_PATH,
    guarded: true,
    load: async () => (await import('../selling/contracts/offer-page.tsx')).OfferPage,
  },
];
