import { replaceEqualDeep } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { ProductSummary } from '../../domain/product.ts';
import { isTyping, whenNotTyping } from '../ui/typing.ts';

/** A product, and the React key of the card or row that shows it. */
export interface Slot {
  id: number;
  product: ProductSummary;
}

interface Drawn {
  products: readonly ProductSummary[];
  slots: Slot[];
}

let lastId = 0;

function slotFor(product: ProductSummary, old: Slot | undefined): Slot {
  // The same object for the same product, so that its card is not drawn again.
  return { id: old?.id ?? ++lastId, product: replaceEqualDeep(old?.product, product) };
}

/** An element keeps its product, so that the focus cannot land on another. */
function byProduct(products: readonly ProductSummary[], before: readonly Slot[]): Drawn {
  const old = new Map(before.map((slot) => [slot.product.key, slot]));
  return { products, slots: products.map((product) => slotFor(product, old.get(product.key))) };
}

/** The most elements that the list could hold, down to the bottom of the window. */
function roomInSight(list: Element): number {
  const boxes = [...list.children].map((element) => element.getBoundingClientRect());
  const [first] = boxes;
  if (!first?.height) return Infinity;
  const shortest = Math.min(...boxes.map((box) => box.height));
  const rows = Math.ceil((window.innerHeight - first.top) / shortest);
  return Math.max(1, rows) * Math.round(list.clientWidth / first.width);
}

/** A key's results take over the elements in sight, which is quicker than making new ones. */
function byPlace(products: readonly ProductSummary[], before: Slot[], list: Element): Drawn {
  const inSight = products.slice(0, roomInSight(list));
  return { products, slots: inSight.map((product, place) => slotFor(product, before[place])) };
}

/**
 * What to draw for a list of products: while the user types, only those in sight.
 * `listRef` goes on the parent of their elements.
 */
export function useSlots(products: readonly ProductSummary[]): {
  slots: Slot[];
  listRef: (list: Element | null) => void;
} {
  const [list, listRef] = useState<Element | null>(null);
  const [drawn, setDrawn] = useState(() => byProduct(products, []));
  const { slots } = drawn;
  if (drawn.products !== products) {
    const isFromKey = list && isTyping() && !list.contains(document.activeElement);
    setDrawn(isFromKey ? byPlace(products, slots, list) : byProduct(products, slots));
  }

  const isCut = slots.length < drawn.products.length;
  useEffect(() => {
    if (isCut) whenNotTyping(() => setDrawn((last) => byProduct(last.products, last.slots)));
  }, [isCut]);
  return { slots, listRef };
}
