import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import { replaceFile } from '../../platform/storage/files.ts';

/** A small JSON file of conveniences. One that is missing or damaged reads as null. */
export function readSaved<T>(file: string, schema: z.ZodType<T>): T | null {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return null;
  }
}

export function writeSaved(file: string, value: unknown): void {
  replaceFile(file, JSON.stringify(value));
}
