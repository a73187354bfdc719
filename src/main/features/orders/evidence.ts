import type { afterSalesCalls } from '../../../domain/api/after-sales.ts';
import type { BridgeFile } from '../../../domain/api/app.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { EVIDENCE, NOT_UPLOADED, type Evidence } from '../../../domain/evidence.ts';
import { readableCode } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { savedDraft } from '../drafts/drafts.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { evidenceUrl } from '../../../marketplace/evidence-url.ts';
import { safeName, typeOf } from '../../platform/storage/file-kinds.ts';
import { dropPickedBut, dropWaitingBut, keepPicked, readKept } from './evidence-store.ts';

const DOWNLOAD_MS = 120_000;

function takeIn(
  { sync, folder }: Pick<DeskContext, 'sync' | 'folder'>,
  { name, base64 }: BridgeFile,
): Evidence {
  const uid = sync.session.require();
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > EVIDENCE.maxBytes)
    throw new Refusal(
      'invalid',
      `${name} is larger than the limit of ${EVIDENCE.maxBytes / 2 ** 20} MB.`,
    );
  const contentType = typeOf(bytes);
  if (!contentType) {
    const cause =
      bytes.length === 0
        ? 'is empty'
        : 'is not a photo (JPEG, PNG, WebP, HEIC), a video (MP4, MOV, WebM) or a PDF';
    throw new Refusal('invalid', `${name} ${cause}.`);
  }
  const path = `${EVIDENCE.folder}/${uid}/${readableCode(20)}`;
  const file = { name: safeName(name, contentType), contentType, path, token: NOT_UPLOADED };
  keepPicked(folder, file, bytes);
  return file;
}

async function fetchUploaded(
  { link }: Pick<DeskContext, 'link'>,
  evidence: Evidence,
): Promise<Buffer> {
  const { address } = await link.reach();
  let response: Response;
  let bytes: Buffer;
  try {
    response = await fetch(evidenceUrl(address, evidence), {
      signal: AbortSignal.timeout(DOWNLOAD_MS),
    });
    bytes = Buffer.from(await response.arrayBuffer());
  } catch {
    throw new Refusal(
      'offline',
      `${evidence.name} is kept at the marketplace, which cannot be reached.`,
    );
  }
  if (!response.ok)
    throw new Refusal(
      'not-found',
      `The marketplace did not give ${evidence.name} (HTTP ${response.status}).`,
    );
  return bytes;
}

export async function download(
  desk: Pick<DeskContext, 'sync' | 'folder' | 'link'>,
  evidence: Evidence,
): Promise<BridgeFile> {
  const bytes =
    evidence.token === NOT_UPLOADED
      ? readKept(desk.folder, desk.sync.session.require(), evidence)
      : await fetchUploaded(desk, evidence);
  const mediaType = typeOf(bytes) ?? 'application/octet-stream';
  return { name: safeName(evidence.name, mediaType), mediaType, base64: bytes.toString('base64') };
}

/**
 * A picked file goes with its user, or at the next start unless a draft has it. A waiting one goes
 * once nothing needs it.
 */
function tidyUp({
  folder,
  sync,
  events,
  host,
  closing,
}: Pick<DeskContext, 'folder' | 'sync' | 'events' | 'host' | 'closing'>): void {
  let picker: string | null | undefined;
  function tidy(): void {
    const { uid } = sync.session;
    try {
      if (uid !== picker) dropPickedBut(folder, savedDraft(sync.session, 'quote-request') ?? '');
      picker = uid;
      const named = sync.outbox.commands.flatMap(({ kind, payload }) =>
        'intent' in kind ? (kind.files?.(payload) ?? []) : [],
      );
      if (uid !== null) dropWaitingBut(folder, uid, named);
    } catch (error) {
      host.log.warn('Evidence that is no longer needed could not be deleted', error);
    }
  }
  tidy();
  // A change of user changes the outbox too.
  events.subscribe((event) => {
    if (event.type === 'changed' && event.topics.includes('outbox') && !closing.aborted) tidy();
  });
}

export const evidence: Feature<
  Handlers<Pick<typeof afterSalesCalls, 'evidence.upload' | 'evidence.download'>>
> = {
  open: (desk) => {
    tidyUp(desk);
    return {
      'evidence.upload': (file) => takeIn(desk, file),
      'evidence.download': (file) => download(desk, file),
    };
  },
};
