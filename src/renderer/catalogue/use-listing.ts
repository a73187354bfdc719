import type { UseQueryResult } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation, useSearchParams, type Location } from 'react-router-dom';
import type { SearchResults } from '../../domain/api/catalogue.ts';
import type { Input } from '../../domain/api/index.ts';
import { prefetchDesk, useDesk } from '../app/desk.ts';
import { changeView, readView, type View, type ViewChange } from './view.ts';

/** How long after the last key a typed filter goes into the address. */
const ADDRESS_DEBOUNCE = 500;

export type Search = Input<'catalogue.search'>;
export type Results = SearchResults;

export interface Listing {
  view: View;
  /** The parameters that `view` was read from. */
  params: URLSearchParams;
  /** `view` without what is still being typed, for parts of the page that can wait. */
  settledView: View;
  results: UseQueryResult<Results>;
  change(change: ViewChange, options?: { toTop?: boolean }): void;
  /**
   * A change from a key. It is drawn when its results arrive, and goes into the address when the
   * typing stops, since a new address draws every link again. `replace` adds no step to the history.
   */
  type(change: ViewChange, options: { replace: boolean }): Promise<void>;
  /** Puts what has been typed into the address now. */
  settle(): void;
  /** The search that the page would make after a change. */
  searchAfter(change: ViewChange): Search;
}

/** The part of a search that every listing reads from its address in the same way. */
export function commonSearch(view: View): Search {
  const { text, brand, price, specs, sort, page } = view;
  const contractsOnly = view.contractsOnly || undefined;
  return { text, brand: brand.trim() || undefined, price, contractsOnly, specs, sort, page };
}

/** Joins the address to the catalogue. The last results stay on screen until the next arrive. */
export function useListing(toSearch: (view: View) => Search, enabled = true): Listing {
  const location = useLocation();
  const [addressParams, setAddressParams] = useSearchParams();
  const [typed, setTyped] = useState<{ change: ViewChange; over: Location } | null>(null);
  const unwritten = useRef<{ change: ViewChange; replace: boolean; href: string } | null>(null);
  const params = typed?.over === location ? changeView(addressParams, typed.change) : addressParams;
  const view = readView(params);

  // From the window's address, which is ahead of `params` when changes come quickly.
  const paramsAfter = (change: ViewChange): URLSearchParams =>
    changeView(new URLSearchParams(window.location.search), change);
  const prefetch = (change: ViewChange): Promise<void> =>
    prefetchDesk('catalogue.search', toSearch(readView(paramsAfter(change))));
  const write = (change: ViewChange, { replace = false, toTop = false } = {}): void =>
    setAddressParams(paramsAfter(change), { replace, preventScrollReset: !toTop, flushSync: true });

  function settle(): void {
    const key = unwritten.current;
    unwritten.current = null;
    if (key?.href === window.location.href) write(key.change, key);
  }

  return {
    view,
    params,
    settledView: readView(addressParams),
    results: useDesk('catalogue.search', toSearch(view), { keepPrevious: true, enabled }),
    change(next, options) {
      const change = { ...unwritten.current?.change, ...next };
      unwritten.current = null;
      // The desk searches while the window draws the new address.
      void prefetch(change);
      write(change, options);
    },
    async type(change, { replace }) {
      const { href } = window.location;
      const key = { change, href, replace: unwritten.current?.replace ?? replace };
      unwritten.current = key;
      const isLatest = (): boolean => unwritten.current === key;
      setTimeout(() => isLatest() && settle(), ADDRESS_DEBOUNCE);
      await prefetch(change);
      if (isLatest()) flushSync(() => setTyped({ change, over: location }));
    },
    settle,
    searchAfter: (change) => toSearch(readView(changeView(params, change))),
  };
}
