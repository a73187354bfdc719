import type { ReactNode } from 'react';
import type { SpendOverview } from '../../domain/api/finance.ts';
import { formatCount, formatRupees } from '../../domain/money.ts';
import type { Figures, Measure } from '../../domain/spend/report.ts';
import { Headings, Table } from '../ui/index.ts';
import { DIMENSION_LABELS, MEASURE_LABELS } from './labels.ts';
import styles from './spend.module.css';
import type { SpendView } from './use-spend-view.ts';

export function SpendTable({
  report,
  view,
}: {
  report: SpendOverview;
  view: SpendView;
}): ReactNode {
  const { dimension } = view;
  const measures: Measure[] = ['invoiced', 'committed', 'total', 'gst', 'savings'];
  if (report.totals.unsplit !== 0) measures.push('unsplit');

  const row = (label: string, figures: Figures, key?: string): ReactNode => (
    <tr key={key}>
      <th scope="row">{label}</th>
      <td data-numeric>{formatCount(figures.orders)}</td>
      {measures.map((measure) => (
        <td key={measure} data-numeric>
          {figures[measure] === 0 ? (
            '–'
          ) : (
            <button
              type="button"
              className={styles.figure}
              onClick={() => view.openFigure(measure, key)}
            >
              {formatRupees(figures[measure])}
            </button>
          )}
        </td>
      ))}
    </tr>
  );

  return (
    <Table label={`Spend by ${DIMENSION_LABELS[dimension].toLowerCase()}`}>
      <thead>
        <tr>
          <th scope="col">{DIMENSION_LABELS[dimension]}</th>
          <Headings
            numeric
            titles={['Orders', ...measures.map((measure) => MEASURE_LABELS[measure])]}
          />
        </tr>
      </thead>
      <tbody>
        {report.groups[dimension]
          .filter(({ orders }) => orders > 0)
          .map((group) => row(group.label, group, group.key))}
      </tbody>
      <tfoot>{row('Whole period', report.totals)}</tfoot>
    </Table>
  );
}
