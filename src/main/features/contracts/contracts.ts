import type { Handlers } from '../../../domain/api/call.ts';
import type { contractCalls, ContractSide } from '../../../domain/api/contracts.ts';
import { checkContractMove, checkLastDay, type ContractMove } from '../../../domain/contracts.ts';
import { isoDate } from '../../../domain/dates.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { requireSeller } from '../capacities/capacities.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { answerContract, offerContract, withdrawContract } from './commands.ts';
import { contractPrices } from './prices.ts';
import { contractPiles, listContracts, listCustomers, listLines } from './read-contracts.ts';
import { CONTRACT_TABLES } from './tables.ts';

const DAY_CHECK_MS = 60_000;

/** The catalogue looks at the prices after every change, and midnight is one too. */
function followPrices(desk: DeskContext): void {
  const { events, closing, link } = desk;
  let today = isoDate(link.now());
  desk.catalogue.setContractPrices(() => contractPrices(desk));
  const timer = setInterval(() => {
    const yesterday = today;
    today = isoDate(link.now());
    if (today !== yesterday) events.changed('contracts');
  }, DAY_CHECK_MS).unref();
  closing.addEventListener('abort', () => clearInterval(timer));
}

/** Gives the contract's name. */
function checkMove(desk: DeskContext, side: ContractSide, id: string, move: ContractMove): string {
  const contract = listContracts(desk, side).find((each) => each.id === id);
  if (!contract) throw new Refusal('not-found', 'You have no such contract.');
  if (contract.unsent) throw new Refusal('conflict', 'A change to it is waiting to be sent.');
  checkContractMove(contract, move, isoDate(desk.link.now()));
  return contract.name;
}

export const contracts: Feature<Handlers<typeof contractCalls>> = {
  projections: CONTRACT_TABLES,
  commands: [offerContract, withdrawContract, answerContract],
  piles: contractPiles,
  open(desk) {
    followPrices(desk);
    const { outbox } = desk.sync;
    return {
      'contracts.list': ({ side }) => listContracts(desk, side),
      'contracts.lines': (query) => listLines(desk, query),
      'contracts.customers': () => listCustomers(desk),
      'contracts.answer'({ id, move }) {
        const companyId = requireCompany(desk, 'decideContracts').id;
        const name = checkMove(desk, 'company', id, move);
        outbox.add(answerContract, { companyId, id, move, name });
      },
      async 'contracts.readPrices'(input) {
        const { gstin } = requireSeller(desk, 'sell');
        const { readPriceList } = await import('./price-list.ts');
        return readPriceList(input, desk.catalogue.goodsOf(gstin));
      },
      'contracts.offer'(offer) {
        requireSeller(desk, 'sell');
        checkLastDay(offer.until, isoDate(desk.link.now()));
        outbox.add(offerContract, offer);
      },
      'contracts.withdraw'({ id }) {
        requireSeller(desk, 'fulfil');
        outbox.add(withdrawContract, { id, name: checkMove(desk, 'seller', id, 'withdraw') });
      },
    };
  },
};
