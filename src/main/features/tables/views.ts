import { hash } from 'node:crypto';
import type { Handlers } from '../../../domain/api/call.ts';
import { viewSchema, type viewCalls } from '../../../domain/api/views.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { VIEW_LIMITS, type SavedView } from '../../../domain/tables.ts';
import { viewsPath } from '../../../marketplace/paths.ts';
import type { OwnKind } from '../../platform/sync/command.ts';
import type { DeskContext, Feature } from '../feature.ts';

const setView: OwnKind<SavedView & { kept: boolean }> = {
  name: 'views.set',
  topics: ['views'],
  describe: ({ name, kept }) => `${kept ? 'Save' : 'Delete'} the view ${name}`,
  subject: ({ id }) => id,
  updates: ({ id, kept, ...view }, { uid }) => ({ [viewsPath(uid, id)]: kept ? view : null }),
};

function viewsOf({ sync }: Pick<DeskContext, 'sync'>): SavedView[] {
  const { uid } = sync.session;
  return (uid === null ? [] : sync.data.children(viewsPath(uid)))
    .flatMap(([id, raw]) => {
      const view = viewSchema.safeParse(raw).data;
      return view ? { id, ...view } : [];
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

export const views: Feature<Handlers<typeof viewCalls>> = {
  watches: [{ owner: 'user', node: 'Views', topics: ['views'] }],
  commands: [setView],
  open: (desk) => ({
    'views.list': ({ screen }) => viewsOf(desk).filter((view) => view.screen === screen),
    'views.save': (view) => {
      desk.sync.session.require();
      // From the name, so that two desks that save it offline make one view.
      const id = hash('sha256', `${view.screen} ${view.name.toLowerCase()}`).slice(0, 20);
      const others = viewsOf(desk).filter((each) => each.screen === view.screen && each.id !== id);
      if (others.length >= VIEW_LIMITS.count)
        throw new Refusal('invalid', `A table keeps ${VIEW_LIMITS.count} views. Delete one first.`);
      desk.sync.outbox.add(setView, { ...view, id, kept: true });
    },
    'views.remove': ({ id }) => {
      desk.sync.session.require();
      const view = viewsOf(desk).find((each) => each.id === id);
      if (view) desk.sync.outbox.add(setView, { ...view, kept: false });
    },
  }),
};
