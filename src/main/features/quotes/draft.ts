// Fills a request for quotes from the cart, a saved list or indents.
import type { AskDraft, AskSource } from '../../../domain/api/quotes.ts';
import {
  askedCount,
  askedWords,
  indentName,
  isOpen,
  openQuantity,
  type Indent,
} from '../../../domain/indent.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import type { AskedLine } from '../../../domain/quotes/ask.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { readCart } from '../cart/read-cart.ts';
import type { DeskContext } from '../feature.ts';
import { findIndent } from '../indent-records/read-indents.ts';
import { listToday, requireList } from '../lists/read-lists.ts';

/** A line, or why there is none. */
type Carried = AskedLine | string;

interface Wanted {
  product: ProductSummary | null | undefined;
  name?: string;
  size: string | null;
  quantity: number;
}

/** What is no longer listed is asked for in words. */
function lineFor({ product, name, size, quantity }: Wanted): Carried {
  if (product)
    return { productKey: product.key, text: product.name, size, quantity, unit: product.unit };
  return name
    ? { productKey: null, text: name, size, quantity, unit: 'piece' }
    : 'A product that is no longer listed.';
}

function indentLine({ catalogue }: DeskContext, indent: Indent, at: number): Carried {
  const [line, number] = [indent.lines[at], indentName(indent)];
  if (!line || !isOpen(indent, line)) return `Line ${at + 1} of ${number} is no longer open.`;
  const { goods, asked } = line;
  const need = { siteId: indent.siteId, requiredBy: indent.requiredBy };
  const quantity = openQuantity(indent, line);
  const indents = [{ id: indent.id, number, line: at, quantity }];
  if (goods) {
    const { productKey, size } = goods;
    const product = catalogue.find([productKey]).get(productKey);
    return {
      ...need,
      size,
      quantity,
      productKey: product ? productKey : null,
      text: product?.name ?? goods.name,
      unit: goods.unit,
      indents,
    };
  }
  const text = askedWords(asked);
  if (!quantity)
    return `${text}: “${asked.quantity}” is not a plain quantity. Add the line yourself.`;
  const { unit } = askedCount(asked);
  return { ...need, productKey: null, text, size: null, quantity, unit, indents };
}

function requireIndent(desk: DeskContext, id: string): Indent {
  const indent = findIndent(desk, id);
  if (!indent) throw new Refusal('not-found', 'There is no such indent.');
  return indent;
}

function draftWith(carried: Carried[], indents: Indent[] = []): AskDraft {
  const siteId = indents[0]?.siteId ?? null;
  const requiredBy = indents.map((indent) => indent.requiredBy).sort()[0] ?? null;
  const costCentres = [...new Set(indents.map(({ costCentre }) => costCentre))];
  const lines = carried
    .filter((each) => typeof each !== 'string')
    .map(({ siteId: site, requiredBy: day, ...line }) => ({
      ...line,
      ...(site && site !== siteId && { siteId: site }),
      ...(day && day !== requiredBy && { requiredBy: day }),
    }));
  return {
    lines,
    siteId,
    requiredBy,
    costCentre: costCentres.length === 1 ? costCentres[0]! : null,
    leftOut: carried.filter((each) => typeof each === 'string'),
  };
}

export function draftOf(desk: DeskContext, source: AskSource): AskDraft {
  switch (source.from) {
    case 'cart':
      return draftWith(readCart(desk).lines.map(lineFor));
    case 'list':
      return draftWith(listToday(desk, requireList(desk, source.id)).lines.map(lineFor));
    case 'indent': {
      const indent = requireIndent(desk, source.id);
      const open = indent.lines.flatMap((line, at) => (isOpen(indent, line) ? [at] : []));
      return draftWith(
        open.map((at) => indentLine(desk, indent, at)),
        [indent],
      );
    }
    case 'indent-lines': {
      const ids = new Set(source.lines.map(({ id }) => id));
      const indents = new Map([...ids].map((id) => [id, requireIndent(desk, id)]));
      const lines = source.lines.map(({ id, line }) => indentLine(desk, indents.get(id)!, line));
      return draftWith(lines, [...indents.values()]);
    }
  }
}
