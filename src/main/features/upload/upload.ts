import type { Handlers } from '../../../domain/api/call.ts';
import type { uploadCalls } from '../../../domain/api/upload.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { requireSeller } from '../capacities/capacities.ts';
import type { Feature } from '../feature.ts';
import { inThread, type DeskSide } from './thread.ts';

const MEDIA_TYPES = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export const upload: Feature<Handlers<typeof uploadCalls>> = {
  open(desk) {
    let running: { uid: string; done: number; total: number } | null = null;

    /** An upload ends at its next step when its user logs out. */
    function sideFor(uid: string): DeskSide {
      let caughtUp: Promise<void> | undefined;
      const reach = async () => {
        const marketplace = await desk.link.reach();
        if (desk.sync.session.uid === uid) return marketplace;
        throw new Refusal('signed-out', 'The upload stopped at the logout.');
      };
      return {
        get: async (...request) => (await reach()).rest.get(...request),
        keys: async (...request) => (await reach()).rest.keys(...request),
        async find(skus) {
          const { pathsOnSale } = await import('./own-products.ts');
          await (caughtUp ??= desk.catalogue.upToDate());
          return pathsOnSale(desk.catalogue, requireSeller(desk).gstin, skus);
        },
        submit: async (batch) => (await reach()).office.run('listings.submit', batch),
        progress(done, total) {
          running &&= { uid, done, total };
          desk.events.changed('upload');
        },
      };
    }

    return {
      async 'upload.template'({ format }) {
        const { catalogueTemplate } = await import('../import/template.ts');
        const base64 = (await catalogueTemplate(format)).toString('base64');
        return { name: `products.${format}`, mediaType: MEDIA_TYPES[format], base64 };
      },
      'upload.preview'(reading) {
        requireSeller(desk, 'sell');
        const side = sideFor(desk.sync.session.require());
        return inThread(side, desk.closing, (thread) => thread.preview(reading));
      },
      async 'upload.run'(run) {
        const seller = requireSeller(desk, 'sell');
        const uid = desk.sync.session.require();
        if (running) throw new Refusal('conflict', 'Another file is being uploaded. Wait for it.');
        running = { uid, done: 0, total: 0 };
        desk.events.changed('upload');
        try {
          return await inThread(sideFor(uid), desk.closing, (thread) => thread.run(seller, run));
        } finally {
          running = null;
          desk.events.changed('upload');
        }
      },
      'upload.progress': () =>
        running?.uid === desk.sync.session.uid
          ? { done: running.done, total: running.total }
          : null,
    };
  },
};
