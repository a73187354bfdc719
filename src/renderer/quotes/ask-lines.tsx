import { Plus, Search, X } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import type { Site } from '../../domain/company.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { countOf } from '../../domain/money.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { newEntry } from '../../domain/quick-order.ts';
import { CandidateDialog } from '../quick-order/candidate-dialog.tsx';
import {
  Button,
  FieldError,
  Headings,
  IconButton,
  Muted,
  Panel,
  RupeesField,
  Select,
  Stack,
  Table,
  TextField,
} from '../ui/index.ts';
import { useAskDraft } from './draft.ts';
import styles from './quotes.module.css';
import { SiteSelect } from './site-select.tsx';
import { isBlank, newLine, productFields, type Problems, type TypedLine } from './typed-ask.ts';

function changeLines(change: (lines: TypedLine[]) => TypedLine[]): void {
  useAskDraft.setState(({ lines }) => ({ lines: change(lines) }));
}

interface LinesProps {
  sites: readonly Site[];
  problems: Problems;
}

const LineRow = memo(function LineRow({
  line,
  at,
  sites,
  problems,
}: LinesProps & { line: TypedLine; at: number }): ReactNode {
  const { productKey, size, sizes, requiredBy, indents = [] } = line;
  const change = (changes: Partial<TypedLine>): void =>
    changeLines((lines) => lines.with(at, { ...line, ...changes }));
  const labelled = (part: string, label: string) => ({
    label: `${label}, line ${at + 1}`,
    hideLabel: true,
    error: problems[`lines.${at}.${part}`],
  });
  const typed = (part: 'text' | 'quantity' | 'unit' | 'budget', label: string) => ({
    ...labelled(part, label),
    value: line[part],
    onChange: ({ target }: { target: { value: string } }) => change({ [part]: target.value }),
  });
  const facts = [
    sizes.length === 0 && size && `Size ${size}`,
    requiredBy && `by ${formatDay(requiredBy)}`,
    ...indents.map(({ number }) => number),
  ].filter(Boolean);
  return (
    <tr>
      <td data-name>
        <Stack gap={1} className={styles.item}>
          {productKey ? (
            line.text
          ) : (
            <TextField placeholder="What you need, in your words" {...typed('text', 'Item')} />
          )}
          {sizes.length > 0 && (
            <Select
              {...labelled('size', 'Size')}
              value={size ?? ''}
              onChange={({ target }) => change({ size: target.value || null })}
            >
              <option value="">Choose a size…</option>
              {sizes.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </Select>
          )}
          {facts.length > 0 && <Muted>{facts.join(' · ')}</Muted>}
        </Stack>
      </td>
      <td className={styles.number}>
        <TextField inputMode="numeric" {...typed('quantity', 'Quantity')} />
      </td>
      <td className={styles.number}>
        {productKey ? line.unit : <TextField {...typed('unit', 'Unit')} />}
      </td>
      {sites.length > 1 && (
        <td className={styles.wider}>
          <SiteSelect
            {...labelled('siteId', 'Site')}
            sites={sites}
            none="As below"
            value={line.siteId ?? ''}
            onChange={(id) => change({ siteId: id || undefined })}
          />
        </td>
      )}
      <td className={styles.wider}>
        <RupeesField placeholder="Optional" {...typed('budget', 'Budget')} />
      </td>
      <td width={48}>
        <IconButton
          size="sm"
          icon={X}
          label={`Remove line ${at + 1}`}
          onClick={() => changeLines((lines) => lines.toSpliced(at, 1))}
        />
      </td>
    </tr>
  );
});

export function AskLines({ sites, problems }: LinesProps): ReactNode {
  const lines = useAskDraft((draft) => draft.lines);
  const [searching, setSearching] = useState(false);
  function add(product: ProductSummary): void {
    changeLines((held) => [
      ...held.filter((line) => !isBlank(line)),
      newLine(productFields(product)),
    ]);
    setSearching(false);
  }
  const titles = [
    'Item',
    'Quantity',
    'Unit',
    ...(sites.length > 1 ? ['Site'] : []),
    'Budget for one',
  ];
  return (
    <Panel
      flush
      title={countOf(lines.length, 'line')}
      description="A budget is before GST, and sellers see it."
      actions={
        <>
          <FieldError error={problems.lines} />
          <Button size="sm" icon={Search} onClick={() => setSearching(true)}>
            Add a product
          </Button>
          <Button size="sm" icon={Plus} onClick={() => changeLines((held) => [...held, newLine()])}>
            Add in words
          </Button>
        </>
      }
    >
      <Table label="Lines of the request" dense>
        <thead>
          <tr>
            <Headings titles={titles} />
            <th scope="col">
              <span className="visually-hidden">Remove</span>
            </th>
          </tr>
        </thead>
        <tbody className={styles.lines}>
          {lines.map((line, at) => (
            <LineRow key={line.key} line={line} at={at} sites={sites} problems={problems} />
          ))}
        </tbody>
      </Table>
      {searching && (
        <CandidateDialog
          title="Add a product"
          entry={newEntry(1)}
          onChoose={add}
          onClose={() => setSearching(false)}
        />
      )}
    </Panel>
  );
}
