import { CONTRACT_ROUTE, CONTRACTS_ROUTE, NEW_CONTRACT_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const contractRoutes: AppRoute[] = [
  {
    path: CONTRACTS_ROUTE.company,
    guarded: true,
    load: async () => (await import('./contracts-page.tsx')).ContractsPage,
  },
  {
    path: CONTRACTS_ROUTE.seller,
    guarded: true,
    load: async () => (await import('./contracts-page.tsx')).SellerContractsPage,
  },
  {
    path: `${CONTRACT_ROUTE.company}/:id`,
    guarded: true,
    load: async () => (await import('./contract-page.tsx')).ContractPage,
  },
  {
    path: `${CONTRACT_ROUTE.seller}/:id`,
    guarded: true,
    load: async () => (await import('./contract-page.tsx')).SellerContractPage,
  },
  {
    path: NEW_CONTRACT_ROUTE,
    guarded: true,
    load: async () => (await import('../selling/contracts/offer-page.tsx')).OfferPage,
  },
];
