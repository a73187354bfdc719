// What an operator reads afresh from the marketplace, as no desk keeps it.
import { z } from 'zod';
import type { CompanyFile, CompanyOrder, Findings, Listed } from '../../../domain/api/console.ts';
import { parseMobile } from '../../../domain/identifiers.ts';
import { isDatabaseKey } from '../../../domain/ids.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import {
  consoleEnquiryRoute,
  consoleOrderRoute,
  consoleTicketRoute,
} from '../../../domain/routes.ts';
import { isSeriesNumber } from '../../../domain/series.ts';
import { addressBookOf, profileRecord } from '../../../marketplace/company-record.ts';
import { searchDirectory } from '../../../marketplace/directory.ts';
import { fetchLocated } from '../../../marketplace/find-orders.ts';
import { ORDERS } from '../../../marketplace/history.ts';
import { readOrder } from '../../../marketplace/order-record.ts';
import {
  claimPath,
  companyPath,
  contactKey,
  membershipPath,
  ORDER_INDEX,
  sellerPath,
  userPath,
} from '../../../marketplace/paths.ts';
import { readEach } from '../../../marketplace/read-each.ts';
import { membersOf } from '../../../marketplace/read-team.ts';
import { readProfile, REGISTRATION } from '../../../marketplace/registration-record.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';
import { readChildren } from '../../../marketplace/schemas.ts';
import { sellerProfileRecord, SELLING } from '../../../marketplace/seller-record.ts';
import { Tree } from '../../../marketplace/tree.ts';
import { ENQUIRIES } from '../../../marketplace/enquiry-record.ts';
import { REGISTER, registerRecord } from '../../../marketplace/register-record.ts';

const ORDERS_LISTED = 25;
const ORDERS_OF_ONE_NUMBER = 100;

const indexRecord = z.object({ companyId: z.string().refine(isDatabaseKey), at: z.number() });

export async function textAt(rest: DatabaseReader, path: string): Promise<string | null> {
  const value = await rest.get(path);
  return typeof value === 'string' ? value : null;
}

export async function companyNamed(
  rest: DatabaseReader,
  id: string,
): Promise<CompanyOrder['company']> {
  return { id, name: (await textAt(rest, companyPath(id, 'Profile', 'name'))) ?? id };
}

async function indexEntries(rest: DatabaseReader, text: string): Promise<unknown> {
  const written = text.toUpperCase();
  const id = written.replace(/^PO-/, '');
  if (text === '') return rest.get(ORDER_INDEX, { orderBy: 'at', limitToLast: ORDERS_LISTED });
  const numbered = { orderBy: 'poNumber', equalTo: written, limitToLast: ORDERS_OF_ONE_NUMBER };
  if (isSeriesNumber(written)) return rest.get(ORDER_INDEX, numbered);
  return isDatabaseKey(id) ? { [id]: await rest.get(`${ORDER_INDEX}/${id}`) } : null;
}

async function findOrders(rest: DatabaseReader, text: string): Promise<CompanyOrder[]> {
  const places = readChildren(indexRecord, await indexEntries(rest, text));
  const found = await readEach(
    places.sort((a, b) => b.at - a.at),
    async (place) => {
      try {
        const { order } = await fetchLocated(rest, place);
        return [{ order, company: await companyNamed(rest, place.companyId) }];
      } catch (error) {
        // One that was asked for says why it cannot be read.
        if (text === '' && isRefusal(error, 'conflict')) return [];
        throw error;
      }
    },
  );
  return found.flat();
}

/** The company and the seller account of whoever registered with this number or email address. */
async function findByContact(rest: DatabaseReader, contact: string) {
  const uid = isDatabaseKey(contactKey(contact)) && (await textAt(rest, claimPath(contact)));
  const companyId = uid && (await textAt(rest, membershipPath(uid, 'companyId')));
  const sellerId = uid && (await textAt(rest, userPath(uid, SELLING, 'sellerId')));
  const [companies, sellers]: [Listed[], Listed[]] = [[], []];
  if (companyId) {
    const gstins = await rest.keys(companyPath(companyId, 'Registrations'));
    companies.push({ ...(await companyNamed(rest, companyId)), gstins });
  }
  if (sellerId) {
    const seller = sellerProfileRecord.safeParse(await rest.get(sellerPath(sellerId, 'Profile')));
    if (seller.data)
      sellers.push({ id: sellerId, name: seller.data.name, gstins: [seller.data.gstin] });
  }
  return { companies, sellers };
}

async function findTracked(rest: DatabaseReader, id: string): Promise<Findings | null> {
  if (!/^[A-Z]{2,3}-[\dA-Z]{8,10}$/.test(id)) return null;
  const found = (path: string, orders: CompanyOrder[] = []): Findings => ({
    tracked: { id, path },
    orders,
    companies: [],
    sellers: [],
    isCut: false,
  });
  if (await rest.get(`${ENQUIRIES}/${id}`)) return found(consoleEnquiryRoute(id));
  const request = registerRecord.safeParse(await rest.get(`${REGISTER}/${id}`)).data;
  if (!request) return null;
  if (request.kind === 'ticket' || !request.orderId) return found(consoleTicketRoute(id));
  return found(consoleOrderRoute(request.orderId), await findOrders(rest, request.orderId));
}

export async function find(rest: DatabaseReader, text: string): Promise<Findings> {
  const tracked = await findTracked(rest, text.toUpperCase());
  if (tracked) return tracked;
  const contact = text.includes('@') ? text : parseMobile(text);
  if (contact) return { orders: [], isCut: false, ...(await findByContact(rest, contact)) };
  const [orders, companies, sellers] = await Promise.all([
    findOrders(rest, text),
    searchDirectory(rest, 'Company', text),
    searchDirectory(rest, 'Seller', text),
  ]);
  const isCut = companies.isCut || sellers.isCut || orders.length === ORDERS_OF_ONE_NUMBER;
  return { orders, companies: companies.found, sellers: sellers.found, isCut };
}

export async function fetchCompany(rest: DatabaseReader, id: string): Promise<CompanyFile> {
  const paths = ['Profile', 'Registrations', 'Sites', 'Members'].map((node) =>
    companyPath(id, node),
  );
  const nodes = await readEach(paths, async (path) => [path, await rest.get(path)] as const);
  const data = Tree.EMPTY.with(Object.fromEntries(nodes));
  const profile = profileRecord.safeParse(data.get(paths[0]!)).data;
  if (!profile) throw new Refusal('not-found', 'There is no such company.');
  const newest = { orderBy: 'frozen/placedAt', limitToLast: ORDERS_LISTED };
  const orders = Object.entries((await rest.get(companyPath(id, ORDERS), newest)) ?? {})
    .flatMap(([key, raw]) => readOrder(key, raw)?.order ?? [])
    .sort((a, b) => b.placedAt - a.placedAt);
  const members = await readEach(membersOf(data, id), async (member) => {
    const user = readProfile(await rest.get(userPath(member.uid, REGISTRATION)));
    return { ...member, email: user?.email ?? member.email, phone: user?.phone ?? member.phone };
  });
  return { ...profile, ...addressBookOf(data, id), members, orders };
}
