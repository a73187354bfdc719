const SIGNATURES: readonly [RegExp, string][] = [
  [/^\x89PNG/, 'image/png'],
  [/^\xff\xd8\xff/, 'image/jpeg'],
  [/^GIF8[79]a/, 'image/gif'],
  [/^RIFF.{4}WEBP/s, 'image/webp'],
  [/^.{4}ftypavi[fs]/s, 'image/avif'],
  [/^BM.{4}\0{4}/s, 'image/bmp'],
  [/^(?:\xef\xbb\xbf)?(?:\s|<\?[^>]*>|<!(?!doctype html)[^>]*>)*<svg[\s>]/i, 'image/svg+xml'],
];

/** Told by the content, as uploads often carry a wrong type. Null for anything but a picture. */
export function imageType(bytes: Buffer): string | null {
  const start = bytes.toString('latin1', 0, 2048);
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1] ?? null;
}
