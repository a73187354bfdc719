/** Windows takes these for devices, whatever their case and whatever follows a dot. */
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** A name that every system can give to a file. */
export function portableName(name: string): string {
  const plain = name.replace(/[\p{Cc}\p{Cf}/\\:*?"<>|]/gu, '_').trim();
  return DEVICE.test(plain) ? `_${plain}` : plain;
}
