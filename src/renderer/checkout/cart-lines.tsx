import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { lineId } from '../../domain/cart.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useLastPaid } from '../price-check/last-paid.tsx';
import { UNREAD_BOX } from '../ui/quantity-guard.ts';
import styles from './cart-lines.module.css';
import { CartRow } from './cart-row.tsx';

const USUAL_ROW_HEIGHT = 93;
/** Rows are asked for in steps of this many, and at least so far beyond the window. */
const STEP = 10;

interface CartLinesProps {
  text: string;
  markedOnly: boolean;
  /** Shown when no line matches. */
  empty: ReactNode;
}

/** Only the rows near the window are read and drawn, so thousands of lines are as quick as ten. */
export function CartLines({ text, markedOnly, empty }: CartLinesProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  // Notices come and go above the list, and each moves it.
  useLayoutEffect(() => {
    const measure = (): void => setTop((list.current?.getBoundingClientRect().top ?? 0) + scrollY);
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  const [wanted, setWanted] = useState({ from: 0, to: 3 * STEP, held: [] as string[] });
  const answer = useDesk('cart.rows', { ...wanted, text, markedOnly }, { keepPrevious: true });
  const { count = 0, rows = [] } = answer.data ?? {};
  const lines = new Map(rows.map(({ index, line }) => [index, line]));
  const paid = useLastPaid(rows.map(({ line }) => line.productKey));

  // A row that has scrolled away keeps its key, and with that its measured height.
  const [keys] = useState(() => new Map<number, string>());
  for (const [index, line] of lines) keys.set(index, lineId(line));
  const placing = rows.map(({ index }) => `${index}/${keys.get(index)}`).join();

  const virtualizer = useWindowVirtualizer({
    count,
    estimateSize: () => USUAL_ROW_HEIGHT,
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a new function makes it read the keys again
    getItemKey: useCallback((index: number) => keys.get(index) ?? index, [keys, placing]),
    rangeExtractor: () => [...lines.keys()],
    scrollMargin: top,
  });
  const items = virtualizer.getVirtualItems();

  const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
  const from = Math.max(0, Math.floor(startIndex / STEP) - 1) * STEP;
  const to = Math.max(3, Math.ceil(endIndex / STEP) + 1) * STEP;
  useLayoutEffect(() => {
    // A row that is being typed in, or whose box needs correcting, stays however far it is scrolled.
    const held = list.current?.querySelectorAll<HTMLElement>(`li:has(:focus, ${UNREAD_BOX})`);
    setWanted({ from, to, held: [...(held ?? [])].map((row) => row.dataset.line!) });
  }, [from, to]);

  return (
    <Loaded query={answer}>
      {() =>
        count === 0 ? (
          empty
        ) : (
          <ul
            ref={list}
            aria-label="Cart"
            className={styles.lines}
            style={{ height: virtualizer.getTotalSize() }}
          >
            {items.map(({ key, index, start }) => (
              <li
                key={key}
                ref={virtualizer.measureElement}
                data-index={index}
                data-line={key}
                aria-setsize={count}
                aria-posinset={index + 1}
                style={{ top: start - top }}
              >
                <CartRow line={lines.get(index)!} paid={paid.get(lines.get(index)!.productKey)} />
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
