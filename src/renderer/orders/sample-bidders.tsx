import { FlaskConical, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Badge, Button } from '../ui/index.ts';
import styles from './seller-steps.module.css';

const TITLE = 'Let a sample seller answer';

/** In the sandbox nobody is at the other end of a request for quotes, so the buyer plays the sellers. */
export function SampleBidders({ id }: { id: string }): ReactNode {
  const sellers = useDesk('sandbox.bidders', { id }).data ?? [];
  const play = useDeskAction('sandbox.playBidders');
  if (sellers.length === 0) return null;
  const all = sellers.length > 1 ? [{ id: undefined, name: 'All of them' }] : [];
  return (
    <div role="group" aria-label={TITLE} className={styles.box}>
      <Badge tone="warning" icon={FlaskConical}>
        Sandbox only
      </Badge>
      <p>{TITLE}</p>
      {[...all, ...sellers].map(({ id: sellerId, name }) => (
        <Button
          key={sellerId ?? ''}
          size="sm"
          icon={Play}
          busy={play.isPending}
          onClick={() => play.mutate({ id, sellerId })}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}
