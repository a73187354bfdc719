import { ArrowDown, ArrowUp, Images, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { pushKey } from '../../../domain/ids.ts';
import { BANNERS, type StoreBanner } from '../../../domain/marketplace-setup.ts';
import { useDesk, useDeskAction } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import {
  askToConfirm,
  Button,
  EmptyState,
  IconButton,
  Muted,
  Panel,
  Table,
} from '../../ui/index.ts';
import { BannerDialog } from './banner-dialog.tsx';
import styles from './settings.module.css';

export function BannersPanel(): ReactNode {
  const list = useDesk('banners.list');
  const [edited, setEdited] = useState<StoreBanner | null>(null);
  const move = useDeskAction('setup.moveBanner');
  const remove = useDeskAction('setup.removeBanner');

  async function askToRemove({ id, title }: StoreBanner): Promise<void> {
    if (await askToConfirm({ title: `Remove “${title}”?`, confirmLabel: 'Remove', danger: true }))
      remove.mutate({ id });
  }

  return (
    <Panel
      flush
      title="Banners"
      description={`The storefront shows up to ${BANNERS.count}, in this order.`}
      actions={
        <Button
          icon={Plus}
          disabled={(list.data?.length ?? 0) >= BANNERS.count}
          onClick={() => setEdited({ id: pushKey(), title: '', text: '', link: '', picture: null })}
        >
          Add a banner
        </Button>
      }
    >
      <Loaded query={list}>
        {(banners) =>
          banners.length === 0 ? (
            <EmptyState icon={Images} heading="h3" title="No banners of your own">
              The storefront shows the app's drawn banners until you add one.
            </EmptyState>
          ) : (
            <Table label="Banners">
              <thead>
                <tr>
                  <th>Picture</th>
                  <th>Words</th>
                  <th>Link</th>
                  <th data-numeric>Actions</th>
                </tr>
              </thead>
              <tbody>
                {banners.map((banner, at) => {
                  const { id, title, text, link, picture } = banner;
                  return (
                    <tr key={id}>
                      <td>{picture && <img className={styles.picture} src={picture} alt="" />}</td>
                      <td>
                        <div>{title}</div>
                        <Muted>{text}</Muted>
                      </td>
                      <td>
                        <Link to={link}>{link}</Link>
                      </td>
                      <td data-numeric>
                        <IconButton
                          icon={ArrowUp}
                          label={`Move ${title} up`}
                          disabled={at === 0}
                          onClick={() => move.mutate({ id, position: at - 1 })}
                        />
                        <IconButton
                          icon={ArrowDown}
                          label={`Move ${title} down`}
                          disabled={at === banners.length - 1}
                          onClick={() => move.mutate({ id, position: at + 1 })}
                        />
                        <IconButton
                          icon={Pencil}
                          label={`Edit ${title}`}
                          onClick={() => setEdited(banner)}
                        />
                        <IconButton
                          icon={Trash2}
                          label={`Remove ${title}`}
                          onClick={() => void askToRemove(banner)}
                        />
                      </td>
                    </tr>
                  );
                })}
              </tbody>
            </Table>
          )
        }
      </Loaded>
      {edited && <BannerDialog banner={edited} onClose={() => setEdited(null)} />}
    </Panel>
  );
}
