import { CloudDownload, CloudUpload, FlaskConical, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskStatus } from '../../domain/api/app.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import { SANDBOX_INBOX_ROUTE } from '../../domain/routes.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import {
  Badge,
  Button,
  ButtonLink,
  Popover,
  PopoverClose,
  ProgressBar,
  Switch,
} from '../ui/index.ts';
import { useLasting } from '../ui/use-lasting.ts';
import styles from './status-marks.module.css';

const CONNECTIONS: Record<DeskStatus['connection'], { label: string; meaning: string }> = {
  connecting: { label: 'Connecting', meaning: 'You can browse while the marketplace is reached.' },
  online: { label: 'Online', meaning: 'Your changes go to the marketplace as you make them.' },
  offline: {
    label: 'Offline',
    meaning:
      'You can search, fill your cart and place orders. They are kept on this computer and sent when the connection returns.',
  },
};

function CatalogueState({ online }: { online: boolean }): ReactNode {
  const progress = useDesk('catalogue.progress').data;
  const rescan = useDeskAction('catalogue.rescan');
  if (!progress) return null;
  const { phase, products, fraction, skipped, syncedAt } = progress;
  return (
    <section>
      <h2>Catalogue</h2>
      <p>
        {countOf(products, 'product')} on this computer
        {syncedAt !== null && `, updated ${formatDateTime(syncedAt)}`}.
        {skipped > 0 && ` ${countOf(skipped, 'listing')} without a usable price left out.`}
      </p>
      {phase === 'scanning' ? (
        <ProgressBar label="Catalogue download" fraction={fraction} />
      ) : (
        online && (
          <Button variant="link" size="sm" busy={rescan.isPending} onClick={() => rescan.mutate()}>
            Refresh the catalogue
          </Button>
        )
      )}
    </section>
  );
}

function WorkOfflineSwitch({ isOn }: { isOn: boolean }): ReactNode {
  const workOffline = useDeskAction('app.workOffline');
  return (
    <>
      <Switch label="Work offline" checked={isOn} onChange={(on) => workOffline.mutate({ on })} />
      <p>Cuts this app off, as an outage would, until you go online or restart it.</p>
    </>
  );
}

/** Online, a change is sent sooner than this, and its mark would only flicker. */
const WAITING_SHOWN_AFTER_MS = 1000;

/** Always in view: the connection, what waits to be sent, and whether the marketplace is a sandbox. */
export function StatusMarks(): ReactNode {
  const status = useDesk('app.status').data;
  const progress = useDesk('catalogue.progress').data;
  const isWaiting = useLasting(Boolean(status?.waiting), WAITING_SHOWN_AFTER_MS);
  if (!status) return <span className={styles.placeholder} />;
  const { label, meaning } = CONNECTIONS[status.connection];

  return (
    <Popover
      label="Connection and waiting changes"
      trigger={
        <button type="button" className={styles.marks} title="Connection and waiting changes">
          {status.sandbox && (
            <Badge tone="warning" icon={FlaskConical}>
              Sandbox
            </Badge>
          )}
          <span aria-live="polite" className={styles.live}>
            <span className={styles.connection} data-connection={status.connection}>
              {label}
            </span>
            {status.waiting > 0 && (isWaiting || status.connection !== 'online') && (
              <Badge tone="brand" icon={CloudUpload}>
                {formatCount(status.waiting)} waiting
              </Badge>
            )}
            {status.attention > 0 && (
              <Badge tone="danger" icon={TriangleAlert}>
                {formatCount(status.attention)} to review
              </Badge>
            )}
          </span>
          {progress?.phase === 'scanning' && (
            <span className={styles.syncing}>
              <CloudDownload size={14} /> Syncing {formatCount(progress.products)}
            </span>
          )}
        </button>
      }
    >
      <div className={styles.details}>
        <section>
          <h2>{label}</h2>
          <p>{meaning}</p>
        </section>
        <section>
          <h2>Changes waiting to be sent</h2>
          {status.waiting + status.attention === 0 ? (
            <p>None. Everything has been sent.</p>
          ) : (
            <PopoverClose>
              <ButtonLink to="/outbox" variant="link" size="sm">
                See {countOf(status.waiting + status.attention, 'change')}
              </ButtonLink>
            </PopoverClose>
          )}
        </section>
        <CatalogueState online={status.connection === 'online'} />
        {status.sandbox && (
          <section>
            <h2>Sandbox</h2>
            <p>
              This marketplace runs on your computer, for trying things out. Nothing is charged or
              shipped.
            </p>
            <PopoverClose>
              <ButtonLink to={SANDBOX_INBOX_ROUTE} variant="link" size="sm">
                Open the sandbox inbox
              </ButtonLink>
            </PopoverClose>
            <WorkOfflineSwitch isOn={status.workingOffline} />
          </section>
        )}
      </div>
    </Popover>
  );
}
