import { LIMITS } from '../../domain/limits.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { withoutContracts } from '../../domain/price-ladder.ts';
import type { TypedText } from '../ui/quantity-stepper.tsx';
import { readTypedQuantity } from '../ui/typed-quantity.ts';
import { userStore } from '../ui/user-store.ts';

interface RowText {
  product: ProductSummary;
  text: string;
}

/** What is typed in the table and not taken as a quantity yet. It lasts as long as the picks do. */
export const useTableTexts = userStore<{ texts: RowText[] }>(() => ({ texts: [] }));

export function useRowText(product: ProductSummary): TypedText {
  const isOwn = (row: RowText): boolean => row.product.key === product.key;
  return [
    useTableTexts(({ texts }) => texts.find(isOwn)?.text ?? null),
    (text) =>
      useTableTexts.setState(({ texts }) => ({
        texts: [
          ...texts.filter((row) => !isOwn(row)),
          ...(text === null ? [] : [{ product: withoutContracts(product), text }]),
        ],
      })),
  ];
}

export function clearTableTexts(): void {
  useTableTexts.setState({ texts: [] });
}

/** Names a row whose text is no quantity, on whichever page it is. */
export function unreadRow(): string | null {
  for (const { product, text } of useTableTexts.getState().texts) {
    const read = readTypedQuantity(text, 0, LIMITS.quantity);
    if ('problem' in read) return `${product.name} has “${text}”. ${read.problem}`;
  }
  return null;
}
