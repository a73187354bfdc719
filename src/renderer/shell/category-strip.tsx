import { ChevronDown } from 'lucide-react';
import {
  useEffect,
  useMemo,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { Link, useLocation } from 'react-router-dom';
import type { CategoryNode } from '../../domain/api/catalogue.ts';
import { useDesk } from '../app/desk.ts';
import { gridRoute } from '../app/paths.ts';
import { departmentRoute, departmentsOf } from '../catalogue/departments.ts';
import { CascadingMenu } from './cascading-menu.tsx';
import styles from './category-strip.module.css';
import { useHoverIntent } from './use-hover-intent.ts';

/** A menu opens to the left when its tab starts beyond this part of the window's width. */
const FLIP_BEYOND = 0.7;

interface OpenMenu {
  name: string;
  tab: HTMLElement;
  box: DOMRect;
  takesFocus: boolean;
}

export function CategoryStrip(): ReactNode {
  const tree = useDesk('catalogue.categories').data;
  const { tabs, more } = useMemo(() => departmentsOf(tree ?? []), [tree]);
  const { pathname } = useLocation();
  const [menu, setMenu] = useState<OpenMenu | null>(null);
  const hover = useHoverIntent();

  function open(name: string, tab: HTMLElement, takesFocus = false): void {
    hover.cancel();
    setMenu({ name, tab, box: tab.getBoundingClientRect(), takesFocus });
  }

  function close(): void {
    hover.cancel();
    setMenu(null);
  }

  /** A menu that took the focus stays until the focus leaves, wherever the pointer goes. */
  function closeHovered(): void {
    setMenu((shown) => (shown?.takesFocus ? shown : null));
  }

  useEffect(() => {
    if (!menu) return;
    const listening = new AbortController();
    const { signal } = listening;
    const dismiss = (): void => setMenu(null);
    window.addEventListener('scroll', dismiss, { signal });
    window.addEventListener('resize', dismiss, { signal });
    window.addEventListener('keydown', (event) => event.key === 'Escape' && dismiss(), { signal });
    return () => listening.abort();
  }, [menu]);

  function tabProps(name: string, items: readonly CategoryNode[]) {
    const hasMenu = items.length > 0;
    return {
      className: styles.tab,
      'aria-haspopup': hasMenu ? ('menu' as const) : undefined,
      'aria-expanded': hasMenu ? menu?.name === name : undefined,
      onPointerEnter({ currentTarget, pointerType }: PointerEvent<HTMLElement>) {
        if (pointerType === 'mouse') hover.after(() => open(name, currentTarget));
      },
      onKeyDown(event: KeyboardEvent<HTMLElement>) {
        const item = event.currentTarget.parentElement;
        const neighbour = {
          ArrowLeft: item?.previousElementSibling,
          ArrowRight: item?.nextElementSibling,
        }[event.key];
        if (neighbour) neighbour.querySelector<HTMLElement>('a, button')?.focus();
        else if (hasMenu && (event.key === 'ArrowDown' || event.key === ' '))
          open(name, event.currentTarget, true);
        else return;
        event.preventDefault();
      },
    };
  }

  function menuOf(name: string, items: CategoryNode[]): ReactNode {
    if (menu?.name !== name || items.length === 0) return null;
    return (
      <CascadingMenu
        label={name}
        items={items}
        anchor={menu.box}
        opens={menu.box.left > window.innerWidth * FLIP_BEYOND ? 'left' : 'right'}
        takeFocus={menu.takesFocus}
        onEnter={hover.cancel}
        onChoose={close}
        onExit={() => {
          menu.tab.focus();
          close();
        }}
      />
    );
  }

  return (
    <nav
      aria-label="Categories"
      className={styles.strip}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && hover.after(closeHovered)}
      onBlur={({ relatedTarget }) => menu?.tab.parentElement?.contains(relatedTarget) || close()}
    >
      <ul className={styles.tabs}>
        {tabs.map(({ name, path, children }) => {
          const to = departmentRoute(path);
          const isCurrent = [to, gridRoute(path)].some((start) =>
            `${pathname}/`.startsWith(`${start}/`),
          );
          return (
            <li key={name}>
              <Link
                to={to}
                aria-current={isCurrent || undefined}
                onClick={close}
                {...tabProps(name, children)}
              >
                {name}
              </Link>
              {menuOf(name, children)}
            </li>
          );
        })}
        {more.length > 0 && (
          <li>
            <button
              type="button"
              onClick={(event) => open('More', event.currentTarget, true)}
              {...tabProps('More', more)}
            >
              More <ChevronDown size={14} />
            </button>
            {menuOf('More', more)}
          </li>
        )}
      </ul>
    </nav>
  );
}
