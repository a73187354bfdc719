export function fileName(title: string, extension: string): string {
  return `${title.replace(/[^\w-]+/g, '-')}.${extension}`;
}
