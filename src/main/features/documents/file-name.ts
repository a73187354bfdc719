import { portableName } from '../../../domain/file-names.ts';

export function fileName(title: string, extension: string): string {
  return portableName(`${title.replace(/[^\w-]+/g, '-')}.${extension}`);
}
