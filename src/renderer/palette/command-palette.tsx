import { Command } from 'cmdk';
import { FolderOpen, Package, Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { formatLongDate } from '../../domain/dates.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { sellerName } from '../../domain/product.ts';
import { orderRoute } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { useAppPages } from '../app/pages.ts';
import { gridRoute, productDetailsRoute, searchRoute } from '../app/paths.ts';
import { useSession } from '../app/session.ts';
import { IconLine, OPTION_CLASS, ProductLine } from '../shell/suggestion-rows.tsx';
import { Dialog } from '../ui/index.ts';
import { useCommands } from './commands.ts';
import { matching } from './match.ts';
import styles from './palette.module.css';
import { Keys } from './shortcut-sheet.tsx';

const MOST_ORDERS = 3;

interface Entry {
  id: string;
  content: ReactNode;
  run(): unknown;
}

/** The palette's entries for what has been typed, by heading. */
function useEntries(text: string): Record<string, Entry[]> {
  const navigate = useNavigate();
  const commands = useCommands();
  const isTyped = text !== '';
  const hasOrders = Boolean(useSession()) && isTyped;
  const found = useDesk(
    'catalogue.suggest',
    { text },
    { enabled: isTyped, keepPrevious: true },
  ).data;
  const orders = useDesk(
    'orders.list',
    { text, pageSize: MOST_ORDERS },
    { enabled: hasOrders, keepPrevious: true },
  ).data?.orders;
  const pages = useAppPages();
  const link = (to: string, content: ReactNode): Entry => ({
    id: to,
    content,
    run: () => navigate(to),
  });

  const own = {
    Pages: matching(pages, text).map(({ path, label, icon, goKey }) =>
      link(
        path,
        <IconLine icon={icon} detail={goKey && <Keys keys={['G', goKey.toUpperCase()]} />}>
          {label}
        </IconLine>,
      ),
    ),
    Actions: matching(commands, text).map(({ label, icon, run }) => ({
      id: label,
      content: <IconLine icon={icon}>{label}</IconLine>,
      run,
    })),
  };
  if (!isTyped) return own;
  return {
    ...own,
    Orders: ((hasOrders && orders) || []).map((order) =>
      link(
        orderRoute(order.id),
        <IconLine icon={Package} detail={formatRupees(order.totals.total)}>
          {order.poNumber ?? 'Order'}
          <small>
            {[formatLongDate(order.placedAt), order.reference, sellerName(order.seller)]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </IconLine>,
      ),
    ),
    Products: [
      ...(found?.products.map((product) =>
        link(
          productDetailsRoute(product),
          <ProductLine product={product} isNearMatch={found.nearMatches} />,
        ),
      ) ?? []),
      link(
        searchRoute(text),
        <IconLine icon={Search}>
          All results for <strong>{text}</strong>
        </IconLine>,
      ),
    ],
    Categories: (found?.categories ?? []).map(({ path, count }) =>
      link(
        gridRoute(path),
        <IconLine icon={FolderOpen} detail={countOf(count, 'product')}>
          {path.join(' › ')}
        </IconLine>,
      ),
    ),
  };
}

export function CommandPalette({ onClose }: { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const groups = Object.entries(useEntries(text.trim())).filter(
    ([, entries]) => entries.length > 0,
  );
  const ids = groups.flatMap(([, entries]) => entries.map(({ id }) => id));

  // Until the buyer moves it, the highlight stays on the first entry as answers arrive.
  const [moved, setMoved] = useState(false);
  const [chosen, setChosen] = useState('');
  const highlighted = moved && ids.includes(chosen) ? chosen : ids[0];

  return (
    <Dialog bare title="Command palette" onClose={onClose}>
      <Command
        label="Find a product, order, page or action"
        loop
        shouldFilter={false}
        vimBindings={false}
        value={highlighted}
        onValueChange={setChosen}
        onKeyDown={({ key }) => /^(Arrow(Up|Down)|Home|End)$/.test(key) && setMoved(true)}
        onPointerMove={() => setMoved(true)}
      >
        <div className={styles.entry}>
          <Search size={18} />
          <Command.Input
            placeholder="Find a product, order, page or action"
            value={text}
            onValueChange={(next) => {
              setText(next);
              setMoved(false);
            }}
          />
        </div>
        <Command.List className={styles.list}>
          {groups.map(([heading, entries]) => (
            <Command.Group key={heading} heading={heading}>
              {entries.map(({ id, content, run }) => (
                <Command.Item
                  key={id}
                  value={id}
                  className={OPTION_CLASS}
                  onSelect={() => {
                    onClose();
                    run();
                  }}
                >
                  {content}
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
      <p className={styles.hints}>
        <span>
          <Keys keys={['↑', '↓']} /> move
        </span>
        <span>
          <Keys keys={['Enter']} /> open
        </span>
        <span>
          <Keys keys={['Esc']} /> close
        </span>
      </p>
    </Dialog>
  );
}
