import { useState } from 'react';
import type { BridgeFile } from '../../domain/api/app.ts';
import type { Evidence } from '../../domain/evidence.ts';
import { messageOf } from '../../domain/refusal.ts';
import { callDesk } from '../app/desk.ts';
import { toast } from '../ui/index.ts';

/** Hands each picked file to the desk. A form is not sent while it is `busy`. */
export function useUpload(add: (file: Evidence) => void): {
  busy: boolean;
  onPick: (file: BridgeFile) => void;
} {
  const [count, setCount] = useState(0);
  function onPick(file: BridgeFile): void {
    setCount((now) => now + 1);
    void callDesk('evidence.upload', file)
      .then(add, (error: unknown) => toast.error(messageOf(error)))
      .finally(() => setCount((now) => now - 1));
  }
  return { busy: count > 0, onPick };
}
