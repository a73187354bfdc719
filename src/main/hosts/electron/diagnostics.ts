import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import type { BridgeFile } from '../../../domain/api/app.ts';
import { messageOf } from '../../../domain/refusal.ts';
import type { Desk } from '../../desk.ts';
import type { Installation } from '../../platform/host.ts';

/** It works when the page or the desk does not, and before a marketplace has been chosen. */
export async function saveDiagnostics(
  desk: Pick<Desk, 'call'>,
  installation: Installation,
): Promise<void> {
  try {
    const result = await desk.call('installation.diagnostics', undefined);
    const file = result.ok
      ? (result.value as BridgeFile)
      : await installation.diagnostics(result.error);
    const { canceled, filePath } = await dialog.showSaveDialog({
      defaultPath: join(app.getPath('downloads'), file.name),
    });
    if (!canceled) await writeFile(filePath, Buffer.from(file.base64, 'base64'));
  } catch (error) {
    dialog.showErrorBox('The diagnostics could not be saved', messageOf(error));
  }
}
