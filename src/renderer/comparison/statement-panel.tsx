import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Award } from '../../domain/quotes/award.ts';
import { splitOf, type Comparison } from '../../domain/quotes/comparison.ts';
import { basisText } from '../../domain/quotes/comparative-words.ts';
import { canMove } from '../../domain/quotes/states.ts';
import { may } from '../../domain/roles.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { Button, Notice, Panel, saveFile } from '../ui/index.ts';
import { AwardForm } from './award-form.tsx';
import { SplitTable } from './split-table.tsx';
import { StatementTable } from './statement-table.tsx';
import styles from './statement.module.css';
import { useChoosing } from './use-choosing.ts';

const FORMATS = { pdf: 'PDF', xlsx: 'Excel' };

interface Source {
  id: string;
  /** On an approval's page. */
  approvalId?: string;
}

function Download(file: Source & { format: keyof typeof FORMATS; award?: Award }): ReactNode {
  const make = useDeskAction('quotes.statementFile', { onDone: saveFile });
  return (
    <Button
      size="sm"
      icon={FileDown}
      aria-label={`Download the statement as ${FORMATS[file.format]}`}
      busy={make.isPending}
      onClick={() => make.mutate(file)}
    >
      {FORMATS[file.format]}
    </Button>
  );
}

function Statement({ stored, ...source }: Source & { stored: Comparison }): ReactNode {
  const own = useChoosing(stored);
  const role = useDesk('company.get').data?.role;
  const waits = useDesk('quotes.awardWaits', { id: source.id }).data;
  const { request, statement } = stored;
  const canAward = role && may(role, 'order') && !stored.split && canMove(request, 'award');
  const choosing = canAward && !waits ? own : undefined;
  const split = canAward ? splitOf(request, own.award) : stored.split;
  const comparison = { ...stored, split };
  const award = split && canAward ? own.award : undefined;
  return (
    <Panel
      flush
      title="Comparative statement"
      description={basisText(statement.basis)}
      actions={
        <>
          {choosing?.touched && (
            <Button size="sm" variant="ghost" onClick={choosing.reset}>
              Back to the lowest
            </Button>
          )}
          <Download {...source} format="pdf" award={award} />
          <Download {...source} format="xlsx" award={award} />
        </>
      }
    >
      <StatementTable comparison={comparison} choosing={choosing} />
      {split && (
        <div className={styles.split}>
          <SplitTable split={split} label={stored.proposed ? 'Proposed award' : 'Award'} />
        </div>
      )}
      {choosing && split && <AwardForm comparison={comparison} split={split} choosing={choosing} />}
      {canAward && waits && (
        <div className={styles.foot}>
          <Notice>Your award is waiting to be sent. Nothing is ordered yet.</Notice>
        </div>
      )}
    </Panel>
  );
}

/** Nothing until a seller has answered. */
export function StatementPanel({ id, approvalId }: Source): ReactNode {
  return (
    <Loaded query={useDesk('quotes.statement', { id, approvalId })} skeleton={null}>
      {(stored) =>
        stored?.statement.columns.some(({ offer }) => offer) && (
          <Statement key={id} stored={stored} id={id} approvalId={approvalId} />
        )
      }
    </Loaded>
  );
}
