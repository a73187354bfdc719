import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate, isoDate, parseIsoDate } from '../../../domain/dates.ts';
import { formatDay, lateness } from '../../../domain/delivery-dates.ts';
import { STAGES, type Stage } from '../../../domain/dispatch.ts';
import { useDeskAction } from '../../app/desk.ts';
import { Badge, Button, DialogActions, saveFile, type Tone } from '../../ui/index.ts';

const TONES: Record<Stage, Tone> = {
  accept: 'warning',
  ship: 'warning',
  transit: 'brand',
  delivered: 'success',
  cancelled: 'neutral',
};

export function StageBadge({ stage }: { stage: Stage }): ReactNode {
  return <Badge tone={TONES[stage]}>{STAGES[stage]}</Badge>;
}

export function Deadline({ day }: { day: string }): ReactNode {
  const late = lateness(day, isoDate(Date.now()));
  return late ? (
    <Badge tone="danger" title={formatDay(day)}>
      {late}
    </Badge>
  ) : (
    formatDate(parseIsoDate(day)!)
  );
}

interface SlipProps {
  ids: string[];
  shipment?: number;
  size?: 'sm';
}

export function PackingSlipButton({ size, ...of }: SlipProps): ReactNode {
  const make = useDeskAction('sellerOrders.packingSlips', { onDone: saveFile });
  return (
    <Button size={size} icon={Printer} busy={make.isPending} onClick={() => make.mutate(of)}>
      {of.ids.length > 1 ? `Packing slips (${of.ids.length})` : 'Packing slip'}
    </Button>
  );
}

interface SubmitProps {
  label: string;
  busy: boolean;
  onClose: () => void;
}

export function SubmitActions({ label, busy, onClose }: SubmitProps): ReactNode {
  return (
    <DialogActions>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" busy={busy}>
        {label}
      </Button>
    </DialogActions>
  );
}
