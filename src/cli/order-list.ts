// What `wholesale order` does once its file is open.
import type { Command } from 'commander';
import type { PlanMethod } from '../domain/api/order-plan.ts';
import { chooseCredit } from '../domain/credit.ts';
import { marketplaceSettingsSchema } from '../domain/marketplace.ts';
import { countOf } from '../domain/money.ts';
import { PAYMENT_LABELS } from '../domain/order.ts';
import { limitProblem } from '../domain/payment-limits.ts';
import type { Pricing } from '../domain/pricing.ts';
import { isRefusal, Refusal } from '../domain/refusal.ts';
import { fetchItemList } from '../main/features/items/item-list.ts';
import { checkList } from '../main/features/quick-order/price-list.ts';
import { readList } from '../main/features/quick-order/read-list.ts';
import { knowingCodes } from '../main/features/quick-order/recall.ts';
import { fetchCompany, type Buyer } from '../main/features/scripted-orders/buyer.ts';
import {
  checkoutIdFor,
  earlierParts,
  type Part,
} from '../main/features/scripted-orders/earlier-parts.ts';
import { orderApproved, orderPart } from '../main/features/scripted-orders/order-list.ts';
import {
  chosenDestination,
  partsLeft,
  planList,
  type PlannedPart,
} from '../main/features/scripted-orders/plan-list.ts';
import { systemPolicy } from '../main/hosts/policy/system-policy.ts';
import type { ChosenSheet } from '../main/platform/sheets/table.ts';
import { CREDIT_LINES, readCreditLines } from '../marketplace/credit-record.ts';
import { companyPath, SETTINGS } from '../marketplace/paths.ts';
import { applyContracts } from './item-list.ts';
import { withCatalogue } from './catalogue.ts';
import type { ListOptions } from './list-file.ts';
import { describePart } from './order-output.ts';
import { note } from './output.ts';

const PROBLEMS_SHOWN = 50;
const USED_BEFORE = 'This --id was used before, so nothing new was ordered.';

export interface OrderOptions extends ListOptions {
  site?: string;
  billTo?: string;
  costCentre?: string;
  reference?: string;
  id?: string;
}

interface Run {
  buyer: Buyer;
  opened: ChosenSheet;
  options: OrderOptions;
  method: PlanMethod;
}

type Catalogue = Parameters<Parameters<typeof withCatalogue>[1]>[0];

/** For the whole list, so that it is not ordered in part. */
async function checkCredit({ marketplace, companyId }: Buyer, parts: readonly Pricing[]) {
  const granted = readCreditLines(await marketplace.rest.get(companyPath(companyId, CREDIT_LINES)));
  const { problem } = chooseCredit(
    granted,
    parts.flatMap(({ orders }) => orders),
    Date.now(),
  );
  if (problem) throw new Refusal('invalid', problem);
}

async function checkMethod({ buyer, method }: Run, parts: readonly Pricing[]): Promise<void> {
  const label = PAYMENT_LABELS[method];
  if (systemPolicy().settings?.PaymentMethods?.includes(method) === false)
    throw new Refusal('forbidden', `Your organisation's policy does not allow ${label}.`);
  if (method === 'credit') return checkCredit(buyer, parts);
  const stored = await buyer.marketplace.rest.get(SETTINGS);
  const settings = marketplaceSettingsSchema.parse(stored ?? {});
  if (method !== 'cod' && settings[method] === null)
    throw new Refusal('invalid', `This marketplace does not take ${label}. Choose another --pay.`);
  const problem = parts.map(({ payable }) => limitProblem(method, payable, settings)).find(Boolean);
  if (problem) throw new Refusal('invalid', problem);
}

/** The parts that are still to be sent. Any problem refuses all of them. */
async function plan(run: Run, catalogue: Catalogue, sent: readonly Part[]): Promise<PlannedPart[]> {
  const { buyer, opened, options } = run;
  const [itemList, company] = await Promise.all([
    fetchItemList(buyer.marketplace.rest, buyer.companyId),
    fetchCompany(buyer),
  ]);
  const reading = readList(opened, knowingCodes(catalogue, itemList), options);
  const { items, problems, conversions, remembered } = await checkList(reading, catalogue, {
    itemList,
    directory: company,
    // A run that was cut off is finished with the dates that it began with.
    now: sent.length === 0 ? Date.now() : undefined,
    chosen: chosenDestination(company, options),
    ordered: sent.flatMap(({ state, lines }) => (state === 'ordered' ? lines : [])),
  });
  for (const { row, productId, note: why } of remembered)
    note(`Row ${row} is remembered as ${productId}. ${why}`);
  for (const text of reading.notes) note(text);
  for (const { row, written, conversion } of conversions)
    note(`Row ${row}: “${written}” is ${conversion}.`);
  for (const { entry, reason, text } of reading.skipped)
    if (reason !== 'Header') note(`Skipped row ${entry.row} (${reason}): ${text}`);
  for (const { row, reason } of problems.slice(0, PROBLEMS_SHOWN)) note(`Row ${row}: ${reason}`);
  if (problems.length > 0 || items.length === 0) {
    const cause = problems.length > 0 ? countOf(problems.length, 'problem row') : 'no rows';
    throw new Refusal('invalid', `The list has ${cause}.`);
  }

  const left = partsLeft(planList(company, items, options), sent);
  if (!left)
    throw new Refusal(
      'conflict',
      'This --id began another list. Give that list and its options again, or order what is missing under another --id.',
    );
  for (const { shipTo, billTo } of left.map(({ terms }) => terms))
    if (options.billTo !== undefined && options.billTo !== billTo.gstin)
      note(`${shipTo.name} is billed to its own registration, ${billTo.gstin}.`);
  await checkMethod(
    run,
    left.map(({ pricing }) => pricing),
  );
  return left;
}

/** A refusal says what had been sent before it. */
function stopped(error: Refusal, parts: readonly Part[], id: string | undefined): Refusal {
  const done = parts.filter(({ state }) => state !== 'approved');
  if (done.length === 0) {
    // Without an answer, the order may have been placed.
    const isCertain = ['invalid', 'conflict', 'forbidden', 'not-found'].includes(error.code);
    return isCertain ? new Refusal(error.code, `Nothing was ordered. ${error.message}`) : error;
  }
  done.flatMap(describePart).forEach((line) => note(line));
  const next =
    id === undefined
      ? 'Take those rows out before you order the rest.'
      : 'The same command sends only the rest.';
  return new Refusal(
    error.code,
    `Only part of the list was sent, as listed above. ${error.message} ${next}`,
  );
}

/** Every part of the list, whether this run or an earlier one sent it. */
export async function orderList(run: Run, command: Command): Promise<Part[]> {
  const { buyer, method, options } = run;
  const { parts, finished } = await earlierParts(buyer, options.id);
  if (finished && !parts.some(({ state }) => state === 'approved')) {
    note(USED_BEFORE);
    return parts;
  }
  return withCatalogue(command, async (catalogue) => {
    await applyContracts(buyer, catalogue);
    const ordering = { buyer, method, products: catalogue };
    try {
      const left = finished ? [] : await plan(run, catalogue, parts);
      if (finished) await checkMethod(run, []);
      else if (parts.length > 0) note('An earlier run with this --id sent part of the list.');
      for (const part of left) {
        const place = part === left.at(-1) ? 'last' : parts.length + 1;
        const id = checkoutIdFor(buyer.companyId, options.id, place);
        parts.push(await orderPart(ordering, id, part));
      }
      for (const [at, part] of parts.entries()) parts[at] = await orderApproved(ordering, part);
      return parts;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      // Another run with this id may just have taken the stock that is now missing.
      const now = await earlierParts(buyer, options.id).catch(() => null);
      if (now?.finished && !now.parts.some(({ state }) => state === 'approved')) {
        note(USED_BEFORE);
        return now.parts;
      }
      throw stopped(error, now && now.parts.length > parts.length ? now.parts : parts, options.id);
    }
  });
}
