import clsx from 'clsx';
import { useState, type FormEvent, type ReactNode } from 'react';
import type { SpecFacet } from '../../domain/search.ts';
import { specKey, type SpecRange } from '../../domain/specifications.ts';
import { Button, Checkbox, FieldError, TextField } from '../ui/index.ts';
import styles from './filters.module.css';
import { FilterGroup, shownCount } from './filters.tsx';
import { rangeParam } from './spec-view.ts';
import type { Listing } from './use-listing.ts';

const FIRST_SHOWN = 6;
const NUMBER = /^-?(?:\d+\.?\d*|\.\d+)$/;

interface RangeFormProps {
  label: string;
  offered: Required<SpecRange>;
  chosen: SpecRange | undefined;
  onChange: (range: SpecRange) => void;
}

function RangeForm({ label, offered, chosen, onChange }: RangeFormProps): ReactNode {
  const shown = [String(chosen?.min ?? ''), String(chosen?.max ?? '')];
  const unit = chosen?.unit ?? offered.unit;
  // What is typed lasts until the address has another range.
  const over = chosen ? rangeParam(chosen) : '';
  const [draft, setDraft] = useState<{ over: string; ends: string[]; error?: string } | null>(null);
  if (draft && draft.over !== over) setDraft(null);
  const ends = draft?.ends ?? shown;

  function apply(event: FormEvent): void {
    event.preventDefault();
    const texts = ends.map((end) => end.trim());
    const [min, max] = texts.map((text) => (text === '' ? undefined : Number(text)));
    if (texts.some((text) => text !== '' && !NUMBER.test(text)))
      setDraft({ over, ends, error: 'Type a number, such as 12.5.' });
    else if ((min ?? -Infinity) > (max ?? Infinity))
      setDraft({ over, ends, error: 'Put the smaller number first.' });
    else onChange({ min, max, unit });
  }

  return (
    <form noValidate onSubmit={apply}>
      <div className={styles.range}>
        {(['min', 'max'] as const).map((end, at) => (
          <TextField
            key={end}
            label={`${label} ${end === 'min' ? 'from' : 'to'}${unit && `, in ${unit}`}`}
            hideLabel
            inputMode="decimal"
            autoComplete="off"
            maxLength={15}
            placeholder={unit === offered.unit ? String(Number(offered[end].toFixed(2))) : ''}
            value={ends[at]}
            onChange={({ target }) => setDraft({ over, ends: ends.with(at, target.value) })}
          />
        ))}
        <span>{unit}</span>
        <Button type="submit" size="sm" aria-label={`Set the range of ${label}`}>
          Set
        </Button>
      </div>
      <FieldError error={draft?.error} />
    </form>
  );
}

function SpecFilter({ listing, facet }: { listing: Listing; facet: SpecFacet }): ReactNode {
  const [showAll, setShowAll] = useState(false);
  const chosen = listing.view.specs.find(({ label }) => specKey(label) === specKey(facet.label));
  const label = chosen?.label ?? facet.label;
  const ticked = chosen?.values ?? [];
  const others = (value: string): string[] =>
    ticked.filter((own) => specKey(own) !== specKey(value));
  const isTicked = (value: string): boolean => others(value).length < ticked.length;
  // In a long list, the room goes to the values that the other filters leave.
  const first =
    facet.values.length <= FIRST_SHOWN
      ? facet.values
      : facet.values.filter(({ count }) => count > 0).slice(0, FIRST_SHOWN);
  const values = facet.values.filter(
    (own) => showAll || first.includes(own) || isTicked(own.value),
  );

  return (
    <FilterGroup title={facet.label}>
      {facet.range && (
        <RangeForm
          label={facet.label}
          offered={facet.range}
          chosen={chosen?.range}
          onChange={(range) =>
            listing.change({ [`range.${label}`]: rangeParam(range), [`spec.${label}`]: '' })
          }
        />
      )}
      {values.map(({ value, count }) => (
        <Checkbox
          key={value}
          label={value}
          detail={shownCount(count)}
          className={clsx(count === 0 && styles.empty)}
          checked={isTicked(value)}
          // Values take the place of a range, so that their counts are what they find.
          onChange={({ target }) =>
            listing.change({
              [`spec.${label}`]: target.checked ? [...ticked, value] : others(value),
              [`range.${label}`]: '',
            })
          }
        />
      ))}
      {(showAll || values.length < facet.values.length) && (
        <Button variant="link" size="sm" onClick={() => setShowAll(!showAll)}>
          {showAll ? 'Show fewer' : `Show all ${facet.values.length}`}
        </Button>
      )}
    </FilterGroup>
  );
}

export function SpecFilters({
  listing,
  facets,
}: {
  listing: Listing;
  facets: SpecFacet[];
}): ReactNode {
  return facets.map((facet) => (
    <SpecFilter key={specKey(facet.label)} listing={listing} facet={facet} />
  ));
}
