import { portableName } from '../../../domain/file-names.ts';
import { LIMITS } from '../../../domain/limits.ts';

/** Each kind's first bytes, read as Latin-1, and the endings that its files have. */
const KINDS: Record<string, [start: RegExp, endings: string[]]> = {
  'image/jpeg': [/^\xff\xd8\xff/, ['jpg', 'jpeg']],
  'image/png': [/^\x89PNG/, ['png']],
  'image/webp': [/^RIFF.{4}WEBP/s, ['webp']],
  'image/heic': [/^.{4}ftyp(hei|hev|mif1|msf1)/s, ['heic', 'heif']],
  'video/quicktime': [/^.{4}(ftypqt|moov|mdat|wide)/s, ['mov']],
  'video/mp4': [/^.{4}ftyp/s, ['mp4', 'm4v', '3gp']],
  'video/webm': [/^.E\xdf\xa3/s, ['webm']],
  'application/pdf': [/^%PDF-/, ['pdf']],
};

/** By the content: a name can say anything, and systems disagree about types. */
export function typeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 16);
  return Object.keys(KINDS).find((type) => KINDS[type]![0].test(start));
}

/** A name under which the file opens as what it is, and never as a program. */
export function safeName(name: string, contentType: string): string {
  const endings = KINDS[contentType]?.[1] ?? ['bin'];
  const plain = portableName(name.trim().slice(-(LIMITS.shortText - 10)));
  return endings.some((ending) => plain.toLowerCase().endsWith(`.${ending}`))
    ? plain
    : `${plain || 'file'}.${endings[0]}`;
}
