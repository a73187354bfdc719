import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { joinAddress } from '../../domain/address.ts';
import type { SellerUnderReview } from '../../domain/api/onboarding.ts';
import { SELLER_STATES, UDYAM_CLASSES, type BankAccount } from '../../domain/seller-account.ts';
import {
  DOCUMENT_KINDS,
  handOverWarning,
  SELLER_MOVES,
  type SellerMove,
} from '../../domain/seller-application.ts';
import { wholeNumber } from '../options.ts';
import { print, printTable } from '../output.ts';
import { dutyCommand, longText, runDuty } from './run.ts';

/** Anyone can apply, so their text must not be able to steer the terminal. */
const inert = (rows: string[][]): string[][] =>
  rows.map((row) => row.map((text) => text.replace(/\p{Cc}/gu, ' ')));

const bankText = (bank: BankAccount | null): string =>
  bank ? `${bank.holder}, ${bank.number}, ${bank.ifsc}` : 'None';

function showSeller(seller: SellerUnderReview): void {
  const { holder, reason } = seller;
  printTable(
    inert([
      ['Seller', seller.name],
      ['State', SELLER_STATES[seller.state] + (reason ? `: ${reason}` : '')],
      ['Revision', String(seller.revision)],
      ['GSTIN, PAN', `${seller.gstin}, ${seller.pan}`],
      ['Udyam', UDYAM_CLASSES[seller.udyam]],
      ['Contact', `${seller.email}, ${seller.phone}`],
      ['Dispatches from', joinAddress(seller.dispatchAddress)],
      ['Bank account', bankText(seller.bank)],
      ['Account to verify', bankText(seller.proposedBank)],
      ...[...seller.documents, ...seller.bankDocuments].map((each) => [
        DOCUMENT_KINDS[each.kind],
        each.name,
      ]),
      ...(holder ? [['Same GSTIN', `${holder.name} (${SELLER_STATES[holder.state]})`]] : []),
    ]),
  );
  if (seller.state === 'applied') print(`\n${handOverWarning(seller.gstin)}`);
}

function addDecision(
  sellers: Command,
  usage: string,
  description: string,
  { needsReason, needsRevision }: { needsReason: boolean; needsRevision: boolean },
  decision: { move: SellerMove } | { verified: boolean },
): void {
  const command = dutyCommand(sellers, `${usage} <seller>`, description);
  if (needsReason) command.requiredOption('--reason <text>', 'what the seller is told', longText);
  if (needsRevision)
    command.requiredOption('--revision <n>', 'as `show` printed it', wholeNumber(0, 1e9));
  command.action((id: string, options: { reason?: string; revision?: number }) =>
    runDuty(
      command,
      async ({ findSeller }, { rest, office }) => {
        const { id: sellerId, revision } = await findSeller(rest, id);
        const input = { sellerId, revision: options.revision ?? revision, reason: options.reason };
        if ('move' in decision)
          await office.run('operator.decideSeller', { ...input, ...decision });
        else await office.run('operator.decideBank', { ...input, ...decision });
        return findSeller(rest, sellerId);
      },
      showSeller,
    ),
  );
}

export function addSellerAccountCommands(operator: Command): void {
  const sellers = operator
    .command('sellers')
    .description('verify, suspend and end seller accounts, named by id or GSTIN');

  dutyCommand(sellers, 'list', 'list the seller accounts').action((_, command: Command) =>
    runDuty(
      command,
      async ({ fetchSellers }, { rest }) => ({ sellers: await fetchSellers(rest) }),
      (found) =>
        printTable(
          inert(found.sellers.map((s) => [s.id, s.gstin, SELLER_STATES[s.state], s.name])),
        ),
    ),
  );

  dutyCommand(sellers, 'show <seller>', 'show one, and what verifying it hands over')
    .option('--save <folder>', 'save its documents in this folder')
    .action((id: string, { save }: { save?: string }, command: Command) =>
      runDuty(
        command,
        async ({ findSeller, downloadDocument }, marketplace) => {
          const seller = await findSeller(marketplace.rest, id);
          if (save === undefined) return seller;
          mkdirSync(save, { recursive: true });
          for (const [at, each] of [...seller.documents, ...seller.bankDocuments].entries()) {
            const { name, base64 } = await downloadDocument(marketplace, each);
            writeFileSync(join(save, `${at + 1}-${name}`), base64, 'base64');
          }
          return seller;
        },
        showSeller,
      ),
    );

  for (const move of Object.keys(SELLER_MOVES) as SellerMove[]) {
    const { label, needsReason } = SELLER_MOVES[move];
    const needs = { needsReason, needsRevision: move === 'verify' };
    addDecision(sellers, move, `${label.toLowerCase()} an account`, needs, { move });
  }
  for (const verified of [true, false]) {
    const verb = verified ? 'verify' : 'refuse';
    const needs = { needsReason: !verified, needsRevision: verified };
    addDecision(sellers, `${verb}-bank`, `${verb} a changed bank account`, needs, { verified });
  }
}
