// In a store, so that an upload goes on while its user looks at another page.
import type { BridgeFile } from '../../../domain/api/app.ts';
import type {
  UploadPreview,
  UploadReading,
  UploadReport,
  UploadRun,
} from '../../../domain/api/upload.ts';
import { messageOf } from '../../../domain/refusal.ts';
import { callDesk } from '../../app/desk.ts';
import { useDepartures, userStore } from '../../ui/user-store.ts';

interface Upload {
  reading: UploadReading | null;
  preview: UploadPreview | null;
  /** What the report answers. An upload sends exactly what its dry run did. */
  run: UploadRun | null;
  report: UploadReport | null;
  busy: string | null;
  failure: string | null;
}

const NOTHING: Upload = {
  reading: null,
  preview: null,
  run: null,
  report: null,
  busy: null,
  failure: null,
};

export const useUpload = userStore<Upload>(() => NOTHING);

async function step(busy: string, work: () => Promise<Partial<Upload>>): Promise<void> {
  const departures = useDepartures.getState();
  useUpload.setState({ busy, failure: null });
  const outcome = await work().catch((error) => ({ failure: messageOf(error) }));
  if (departures === useDepartures.getState()) useUpload.setState({ ...outcome, busy: null });
}

export function readAs(reading: UploadReading): Promise<void> {
  return step(`Reading ${reading.file.name}`, async () => ({
    reading,
    preview: await callDesk('upload.preview', reading),
  }));
}

export function startWith(file: BridgeFile): void {
  useUpload.setState(NOTHING);
  void readAs({ file });
}

export function runUpload(run: UploadRun): Promise<void> {
  return step(run.dryRun ? 'Comparing with your listings' : 'Uploading', async () => ({
    run,
    report: await callDesk('upload.run', run),
  }));
}
