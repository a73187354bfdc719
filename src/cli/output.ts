// Results go to standard output, and everything else to standard error.

const STREAMS = [process.stdout, process.stderr];

// A reader that stops early, such as `head`, is no fault, and the command still has to tidy up.
for (const stream of STREAMS) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'EOF') return;
    process.exitCode = 1;
    if (stream === process.stdout) note(`The result could not be written: ${error.message}`);
  });
}

/** A terminal obeys control characters, and names in a catalogue may hold any. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, ' ');
}

/** One line of the result. */
export function print(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** PowerShell reads a program's output in the console's code page, which spoils all but ASCII. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value);
  const text = process.platform === 'win32' ? json.replace(/[^ -~]/g, escaped) : json;
  process.stdout.write(`${text}\n`);
}

/** Rows in aligned columns. The columns in `right` are aligned as numbers are. */
export function printTable(rows: readonly string[][], right: readonly number[] = []): void {
  const lines = rows.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ')));
  const widths = (lines[0] ?? []).map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0),
  );
  for (const line of lines) {
    const cells = line.map((cell, column) =>
      right.includes(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!),
    );
    print(cells.join('  ').trimEnd());
  }
}

const CLEAR_LINE = '\r\x1b[K';
const LOGGED_PROGRESS_INTERVAL = 2_000;
let progressShownAt = Date.now();

/** A message that is not part of the result. */
export function note(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${printable(message)}\n`);
}

/** A terminal shows this in place of the last one; a log gets a line every few seconds. */
export function progress(message: string): void {
  if (process.stderr.isTTY) {
    process.stderr.write(`${CLEAR_LINE}${printable(message)}\r`);
  } else if (Date.now() - progressShownAt >= LOGGED_PROGRESS_INTERVAL) {
    progressShownAt = Date.now();
    note(message);
  }
}

/** Takes the last progress message off the terminal. */
export function endProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** Writes to a pipe are queued, and ending the process would cut them short. */
export async function flushOutput(): Promise<void> {
  await Promise.all(STREAMS.map((stream) => new Promise((done) => stream.write('', done))));
}
