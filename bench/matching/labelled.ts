import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface LabelledLine {
  text: string;
  /** The SKUs that are the same goods. */
  right: string[];
}

export function labelledLines(folder: string): LabelledLine[] {
  const lines = readFileSync(join(folder, 'lines.jsonl'), 'utf8').split('\n');
  return lines.flatMap((line) => (line.trim() === '' ? [] : JSON.parse(line)));
}

/** The first, third and so on. The others are held out. */
export const isTunedOn = (_: unknown, index: number) => index % 2 === 0;
