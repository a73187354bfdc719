import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CategoryNode } from '../../../domain/api/catalogue.ts';
import { categoryName } from '../../../domain/marketplace-setup.ts';
import { formatCount } from '../../../domain/money.ts';
import { useDesk, useDeskAction } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import {
  askToConfirm,
  Button,
  Dialog,
  DialogActions,
  Notice,
  Panel,
  Stack,
  Table,
  TextField,
  toast,
} from '../../ui/index.ts';

const DEEPEST = 4;

function AddDialog({ parent, onClose }: { parent: string[]; onClose: () => void }): ReactNode {
  // The tree has no place for a department with nothing below it.
  const labels = parent.length === 0 ? ['Department', 'Its first category'] : ['Name'];
  const [names, setNames] = useState(labels.map(() => ''));
  const add = useDeskAction('setup.addCategory', { quiet: true });
  const problems = names.map((name) => categoryName.safeParse(name).error?.issues[0]?.message);
  return (
    <Dialog
      size="sm"
      title={parent.length === 0 ? 'Add a department' : `Add to ${parent.at(-1)}`}
      onClose={onClose}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate({ levels: [...parent, ...names] }, { onSuccess: onClose });
        }}
      >
        <Stack>
          {add.error && <Notice tone="danger">{add.error.message}</Notice>}
          {labels.map((label, at) => (
            <TextField
              key={label}
              label={label}
              value={names[at]}
              error={names[at] ? problems[at] : undefined}
              onChange={({ target }) => setNames(names.with(at, target.value))}
            />
          ))}
          <DialogActions>
            <Button onClick={onClose}>Cancel</Button>
            <Button
              type="submit"
              variant="primary"
              busy={add.isPending}
              disabled={problems.some(Boolean)}
            >
              Add
            </Button>
          </DialogActions>
        </Stack>
      </form>
    </Dialog>
  );
}

function childrenAt(tree: CategoryNode[], path: readonly string[]): CategoryNode[] {
  return path.reduce(
    (nodes, name) => nodes.find((node) => node.name === name)?.children ?? [],
    tree,
  );
}

export function CategoriesPanel(): ReactNode {
  const [parent, setParent] = useState<string[]>([]);
  const [isAdding, setAdding] = useState(false);
  const remove = useDeskAction('setup.removeCategory', {
    onDone: (_, { levels }) => toast.success(`${levels.at(-1)} is removed.`),
  });

  async function askToRemove({ name, path, children }: CategoryNode): Promise<void> {
    const body = children.length > 0 ? 'The empty categories below it go too.' : undefined;
    if (
      await askToConfirm({ title: `Remove ${name}?`, body, confirmLabel: 'Remove', danger: true })
    )
      remove.mutate({ levels: path });
  }

  return (
    <Panel
      flush
      title={parent.join(' > ') || 'Departments'}
      description="Only a category without products can be removed."
      actions={
        <>
          {parent.length > 0 && (
            <Button onClick={() => setParent(parent.slice(0, -1))}>Up a level</Button>
          )}
          <Button icon={Plus} onClick={() => setAdding(true)}>
            {parent.length === 0 ? 'Add a department' : 'Add a category'}
          </Button>
        </>
      }
    >
      <Loaded query={useDesk('catalogue.categories')}>
        {(tree) => (
          <Table label="Categories" dense>
            <thead>
              <tr>
                <th>Name</th>
                <th data-numeric>Categories in it</th>
                <th data-numeric>Products on sale</th>
                <th data-numeric>Actions</th>
              </tr>
            </thead>
            <tbody>
              {childrenAt(tree, parent).map((node) => (
                <tr key={node.name}>
                  <td>{node.name}</td>
                  <td data-numeric>{formatCount(node.children.length)}</td>
                  <td data-numeric>{formatCount(node.count)}</td>
                  <td data-numeric>
                    {node.count === 0 && (
                      <Button
                        size="sm"
                        aria-label={`Remove ${node.name}`}
                        onClick={() => void askToRemove(node)}
                      >
                        Remove
                      </Button>
                    )}{' '}
                    {node.path.length < DEEPEST && (
                      <Button
                        size="sm"
                        aria-label={`Open ${node.name}`}
                        onClick={() => setParent(node.path)}
                      >
                        Open
                      </Button>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Loaded>
      {isAdding && <AddDialog parent={parent} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
