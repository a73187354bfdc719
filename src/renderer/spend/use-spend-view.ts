import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FIGURES, type Figure } from '../../domain/api/finance.ts';
import { financialYearOf } from '../../domain/dates.ts';
import { financialYear, scopeSchema, type SpendScope } from '../../domain/spend/period.ts';
import { DIMENSIONS, type Dimension } from '../../domain/spend/report.ts';

export interface SpendView {
  scope: SpendScope;
  dimension: Dimension;
  /** The figure whose orders are open. */
  figure: Figure | null;
  page: number;
  setScope(scope: SpendScope): void;
  setDimension(dimension: Dimension): void;
  /** Without a key, the grand total. */
  openFigure(measure: Figure['measure'], key?: string): void;
  setPage(page: number): void;
  closeFigure(): void;
}

/** The address holds the view, so that coming back from an order finds it as it was. */
export function useSpendView(): SpendView {
  const [parameters, setParameters] = useSearchParams();
  const [thisYear] = useState(() => financialYearOf(Date.now()));
  const asked = scopeSchema.safeParse(Object.fromEntries(parameters)).data;
  const dimension = DIMENSIONS.find((name) => name === parameters.get('by')) ?? 'month';
  const measure = FIGURES.find((name) => name === parameters.get('figure'));
  const key = parameters.get('of');

  function change(changes: Record<string, string | null>): void {
    const next = new URLSearchParams(parameters);
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) next.delete(name);
      else next.set(name, value);
    }
    setParameters(next, { preventScrollReset: true });
  }

  return {
    scope: asked ?? { ...financialYear(thisYear), gstin: null },
    dimension,
    figure: measure ? { measure, group: key === null ? null : { dimension, key } } : null,
    page: Math.trunc(Number(parameters.get('page'))) || 1,
    setScope: change,
    setDimension: (by) => change({ by }),
    openFigure: (figure, of) => change({ figure, of: of ?? null, page: null }),
    setPage: (page) => change({ page: String(page) }),
    closeFigure: () => change({ figure: null, of: null, page: null }),
  };
}
