import { ChevronRight } from 'lucide-react';
import {
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'react-router-dom';
import type { CategoryNode } from '../../domain/api/catalogue.ts';
import { formatCount } from '../../domain/money.ts';
import { gridRoute } from '../app/paths.ts';
import { coverOf } from '../catalogue/departments.ts';
import { ProductImage } from '../ui/index.ts';
import styles from './category-strip.module.css';
import { useHoverIntent } from './use-hover-intent.ts';

interface CascadingMenuProps {
  label: string;
  items: CategoryNode[];
  anchor: DOMRect;
  opens: 'left' | 'right';
  takeFocus: boolean;
  onEnter: () => void;
  onChoose: () => void;
  /** The keyboard leaves the menu for its tab. */
  onExit: () => void;
}

/** A list of categories, and beside it the list under the highlighted one. */
export function CascadingMenu({
  label,
  items,
  anchor,
  opens,
  takeFocus,
  onEnter,
  onChoose,
  onExit,
}: CascadingMenuProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const [expandedName, setExpandedName] = useState<string | null>(null);
  const expanded = items.find((item) => item.name === expandedName && item.children.length > 0);
  const hover = useHoverIntent();

  function focus(selector: string): void {
    root.current?.querySelector<HTMLElement>(selector)?.focus();
  }

  useEffect(() => {
    if (takeFocus) focus('a');
  }, [takeFocus]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>, node: CategoryNode, isTop: boolean): void {
    const item = event.currentTarget;
    const { firstElementChild: first, lastElementChild: last } = item.parentElement!;
    const moves: Record<string, Element | null> = {
      ArrowDown: item.nextElementSibling ?? first,
      ArrowUp: item.previousElementSibling ?? last,
      Home: first,
      End: last,
    };
    const target = moves[event.key];
    const [inward, outward] =
      opens === 'right' ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
    if (target instanceof HTMLElement) target.focus();
    else if (event.key === inward && isTop) {
      flushSync(() => setExpandedName(node.name));
      focus('[role=menu] + [role=menu] a');
    } else if (event.key === outward && !isTop) focus('[aria-expanded=true]');
    else if (event.key === 'Escape' || event.key === outward) onExit();
    else return;
    event.preventDefault();
  }

  function list(name: string, nodes: CategoryNode[], isTop: boolean): ReactNode {
    return (
      <div role="menu" aria-label={name} className={styles.list} onPointerLeave={hover.cancel}>
        {nodes.map((node) => {
          const cascades = isTop && node.children.length > 0;
          const expand = (): void => setExpandedName(node.name);
          return (
            <Link
              key={node.name}
              to={gridRoute(node.path)}
              role="menuitem"
              tabIndex={-1}
              aria-haspopup={cascades ? 'menu' : undefined}
              aria-expanded={cascades ? node === expanded : undefined}
              className={styles.item}
              onPointerEnter={isTop ? () => hover.after(expand) : undefined}
              onFocus={isTop ? expand : undefined}
              onKeyDown={(event) => onKeyDown(event, node, isTop)}
              onClick={onChoose}
            >
              {!isTop && <ProductImage product={coverOf(node)} size={32} />}
              <span className={styles.name}>{node.name}</span>
              <small aria-hidden>{formatCount(node.count)}</small>
              {isTop && <ChevronRight size={14} />}
            </Link>
          );
        })}
      </div>
    );
  }

  const offset =
    opens === 'right' ? anchor.left : document.documentElement.clientWidth - anchor.right;
  const place = { '--top': `${anchor.bottom}px`, '--offset': `${offset}px` } as CSSProperties;
  return (
    <div
      ref={root}
      className={styles.menu}
      data-opens={opens}
      style={place}
      onPointerEnter={onEnter}
    >
      {list(label, items, true)}
      {expanded && list(expanded.name, expanded.children, false)}
    </div>
  );
}
