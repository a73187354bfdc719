import type { Handlers } from '../../../domain/api/call.ts';
import type { CartItem } from '../../../domain/api/cart.ts';
import type { indentCalls, OpenLine } from '../../../domain/api/indents.ts';
import { sizeMeant, sizeProblem } from '../../../domain/cart.ts';
import { indentLinesSchema } from '../../../domain/commands/indents.ts';
import { isoDate } from '../../../domain/dates.ts';
import { isDatabaseKey, pushKey } from '../../../domain/ids.ts';
import {
  INDENT_STATES,
  indentName,
  indentState,
  isOpen,
  openQuantity,
  requireOpenLine,
  withdrawalProblem,
  type Asked,
  type Goods,
  type Indent,
} from '../../../domain/indent.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { indentRoute } from '../../../domain/routes.ts';
import { INDENTS } from '../../../marketplace/history.ts';
import { readIndent } from '../../../marketplace/indent-record.ts';
import type { Watch } from '../../platform/sync/listeners.ts';
import { personOf } from '../account/profile.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { queueItems } from '../items/commands.ts';
import { itemListOf } from '../items/read-items.ts';
import { lessonsOf } from '../quick-order/learn.ts';
import { Matcher } from '../quick-order/matcher.ts';
import { chooseGoods, declineLine, raiseIndent, withdrawIndent } from './commands.ts';
import { indentPiles } from './piles.ts';
import { entryOf, proposalOf } from './proposals.ts';
import {
  cardOf,
  findIndent,
  INDENT_TABLES,
  listIndents,
  openIndents,
  ownIndents,
} from '../indent-records/read-indents.ts';

const CANDIDATES_WEIGHED = 8;
const OWN_INDENTS: Watch = { owner: 'user', node: INDENTS, topics: ['indents'] };

function requireIndent(desk: DeskContext, id: string): Indent {
  const indent = findIndent(desk, id);
  if (!indent) throw new Refusal('not-found', 'There is no such indent.');
  return indent;
}

function goodsFor(
  { catalogue }: DeskContext,
  { productKey, quantity, size: wanted }: CartItem,
): { goods: Goods; product: ProductSummary } {
  const product = catalogue.find([productKey]).get(productKey);
  if (!product) throw new Refusal('not-found', 'One of these products is no longer listed.');
  const size = sizeMeant(product, wanted);
  const problem = sizeProblem(product, size);
  if (problem) throw new Refusal('invalid', `${product.name}: ${problem}`, 'size');
  return { product, goods: { productKey, name: product.name, size, unit: product.unit, quantity } };
}

function asAsked({ name, size, quantity }: Goods): Asked {
  const blank = { description: '', note: '', doubt: null };
  return { ...blank, item: name, size: size ?? '', quantity: String(quantity) };
}

async function openLines(desk: DeskContext, matcher: Matcher): Promise<OpenLine[]> {
  const open = openIndents(desk).flatMap((whole) => {
    const { lines, ...indent } = whole;
    return lines.flatMap((each, line): OpenLine[] => {
      if (!isOpen(whole, each)) return [];
      const goods = each.goods && { ...each.goods, quantity: openQuantity(whole, each) };
      const untouched = each.takings.length === 0;
      return [{ indent, line, asked: each.asked, goods, untouched, proposal: null }];
    });
  });
  // No product can be chosen for a line that an award has partly bought.
  const inWords = open.filter(({ goods, untouched }) => goods === null && untouched);
  const entries = inWords.map(({ asked }) => entryOf(asked));
  const matches = await matcher.matchAll(entries, itemListOf(desk));
  inWords.forEach((line, at) => (line.proposal = proposalOf(line.asked, matches[at]!)));
  return open;
}

function announceProgress({ sync, events }: DeskContext): void {
  sync.observe(OWN_INDENTS, (changes) => {
    for (const { key, before, after, live } of changes) {
      const [was, indent] = [before, after].map((raw) => readIndent(key, raw));
      if (!live || !was || !indent || indent.withdrawn) continue;
      const declined = indent.lines.find((line, at) => line.declined && !was.lines[at]?.declined);
      const state = indentState(indent);
      if (!declined && state === indentState(was)) continue;
      events.emit({
        type: 'notice',
        title: `${indentName(indent)}: ${declined ? 'A line was declined' : INDENT_STATES[state]}`,
        body: declined?.declined?.reason ?? cardOf(indent).summary,
        route: indentRoute(key),
      });
    }
  });
}

export const indents: Feature<Handlers<typeof indentCalls>> = {
  watches: [OWN_INDENTS],
  projections: [INDENT_TABLES],
  commands: [raiseIndent, withdrawIndent, chooseGoods, declineLine],
  piles: indentPiles,
  open(desk) {
    const { catalogue, events, link, sync } = desk;
    const matcher = new Matcher(catalogue, CANDIDATES_WEIGHED);
    events.subscribe((event) => {
      if (event.type === 'changed' && event.topics.includes('catalogue')) matcher.forget();
    });
    announceProgress(desk);

    return {
      'indents.mine': () => ownIndents(desk),
      'indents.list': (query) => listIndents(desk, query),
      'indents.get': ({ id }) => (isDatabaseKey(id) ? findIndent(desk, id) : null),
      'indents.openLines': () => openLines(desk, matcher),
      'indents.propose': async ({ asked, productKey }) => {
        const [match] = await matcher.matchAll([entryOf(asked, productKey)], itemListOf(desk));
        return proposalOf(asked, match!);
      },

      'indents.raise': ({ items, words, ...terms }) => {
        const { id: companyId, sites } = requireCompany(desk);
        const site = sites.find((each) => each.id === terms.siteId);
        if (!site) throw new Refusal('not-found', 'Choose one of your company’s sites.', 'siteId');
        if (terms.requiredBy < isoDate(link.now()))
          throw new Refusal('invalid', 'This date has passed.', 'requiredBy');
        const listed = items.map((item) => goodsFor(desk, item).goods);
        const { data: lines, error } = indentLinesSchema.safeParse([
          ...listed.map((goods) => ({ asked: asAsked(goods), goods })),
          ...words.map((asked) => ({ asked, goods: null })),
        ]);
        if (error) throw new Refusal('invalid', error.issues[0]!.message);
        const { uid, name } = personOf(desk);
        const id = pushKey();
        const optional = { costCentre: terms.costCentre || null, note: terms.note || null };
        const input = { companyId, id, ...terms, ...optional, lines, cartLines: items };
        sync.outbox.add(raiseIndent, { input, raisedBy: { uid, name }, siteName: site.name });
        return { id };
      },

      'indents.withdraw': ({ id }) => {
        const uid = sync.session.require();
        const indent = requireIndent(desk, id);
        const problem = withdrawalProblem(indent, uid);
        if (problem) throw new Refusal('conflict', problem);
        const name = indent.number ?? `the indent for ${indent.siteName}`;
        sync.outbox.add(withdrawIndent, { companyId: indent.companyId, id, name });
      },

      'indents.choose': ({ choices }) => {
        const [companyId, by] = [requireCompany(desk, 'order').id, personOf(desk).name];
        const checked = choices.map(({ id, line, ...item }) => {
          const indent = requireIndent(desk, id);
          const { asked, goods: earlier } = requireOpenLine(indent, line, true);
          const { goods, product } = goodsFor(desk, item);
          const entry = entryOf(asked, product.key);
          return {
            payload: { input: { companyId, id, line, goods }, name: indentName(indent), by },
            // A stand-in for an earlier product is not what the words mean.
            taken: earlier === null ? [{ entry, product, ...goods }] : [],
          };
        });
        for (const { payload } of checked) sync.outbox.add(chooseGoods, payload);
        const taken = checked.flatMap((each) => each.taken);
        queueItems(sync, { companyId, by }, lessonsOf(itemListOf(desk), catalogue, taken));
      },

      'indents.decline': ({ lines, reason }) => {
        const [companyId, by] = [requireCompany(desk, 'order').id, personOf(desk).name];
        const payloads = lines.map(({ id, line }) => {
          const indent = requireIndent(desk, id);
          requireOpenLine(indent, line);
          return { input: { companyId, id, line, reason }, name: indentName(indent), by };
        });
        for (const payload of payloads) sync.outbox.add(declineLine, payload);
      },
    };
  },
};
