import type { Command } from 'commander';
import type { Order, OrderStatus } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  sellerDutyProblem,
  type SellerAccount,
  type SellerDuty,
} from '../../domain/seller-account.ts';
import { CATALOGUE_SHAPE } from '../../main/features/import/columns.ts';
import { readCatalogue } from '../../main/features/import/read-catalogue.ts';
import type { ImportReport } from '../../main/features/import/report.ts';
import { pathsOnSale } from '../../main/features/upload/own-products.ts';
import {
  ownRowsOnly,
  submitCatalogue,
  type SellerLine,
} from '../../main/features/upload/submit-catalogue.ts';
import type { Marketplace } from '../../main/platform/firebase/connection.ts';
import { readSheetFile } from '../../main/platform/sheets/read-sheets.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { childrenOf } from '../../marketplace/children.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { sellerPath, userPath } from '../../marketplace/paths.ts';
import { sellerIn, sellerMembersOf, SELLING } from '../../marketplace/seller-record.ts';
import { Tree } from '../../marketplace/tree.ts';
import { readOwn, withUser } from '../buyer.ts';
import { withCatalogue } from '../catalogue.ts';
import { noteColumns } from '../operator/import-output.ts';
import { showProgress, type ImportFlags } from '../operator/import.ts';
import { note } from '../output.ts';

/** Without a duty, any member may. */
function withSeller<T>(
  command: Command,
  duty: SellerDuty | null,
  work: (marketplace: Marketplace, seller: SellerAccount) => Promise<T>,
): Promise<T> {
  return withUser(command, 'seller', async (marketplace, uid) => {
    const stranger = new Refusal(
      'forbidden',
      'You are not a member of a seller account. Sign in as a seller, or apply under Become a Seller in the app.',
    );
    const id = await readOwn(
      marketplace,
      userPath(uid, SELLING, 'sellerId'),
      'That sign-in is for buying only, so sell from an account that is not in the company.',
    );
    if (typeof id !== 'string') throw stranger;
    let data = Tree.EMPTY;
    for (const path of [sellerPath(id, 'Profile'), sellerPath(id, 'Members')])
      data = data.with({ [path]: await marketplace.rest.get(path) });
    const seller = sellerIn(data, id);
    const member = sellerMembersOf(data, id).find((each) => each.uid === uid);
    if (!seller || !member) throw stranger;
    const problem = duty && sellerDutyProblem(duty, seller.state, member.role);
    if (problem) throw new Refusal('forbidden', problem);
    return work(marketplace, seller);
  });
}

export function importOwn(
  path: string,
  options: ImportFlags,
  command: Command,
): Promise<ImportReport> {
  return withSeller(command, 'sell', async ({ rest, office }, seller) => {
    const file = await readSheetFile(path, CATALOGUE_SHAPE.limits, (bytes) =>
      readCatalogue(bytes, { ...options, vet: ownRowsOnly(seller) }),
    );
    if (!options.json) noteColumns(file);
    return withCatalogue(command, (catalogue) => {
      const line: SellerLine = {
        rest,
        find: (skus) => pathsOnSale(catalogue, seller.gstin, skus),
        submit: (batch) => office.run('listings.submit', batch),
      };
      return submitCatalogue(line, seller, file, { ...options, onProgress: showProgress(options) });
    });
  });
}

export function ownOrders(
  { status, limit }: { status?: OrderStatus; limit?: number },
  command: Command,
): Promise<Order[]> {
  return withSeller(command, null, async ({ rest }, seller) => {
    const node = sellerPath(seller.id, ORDERS);
    const orders: Order[] = [];
    for await (const [id, raw] of childrenOf(rest, node)) {
      const order = readOrder(id, raw)?.order;
      if (!order) note(`The order ${id} could not be read.`);
      else if (!status || order.status === status) orders.push(order);
    }
    return orders.sort((a, b) => b.placedAt - a.placedAt || (a.id < b.id ? -1 : 1)).slice(0, limit);
  });
}
