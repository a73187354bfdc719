import type { BridgeFile } from '../../domain/api/app.ts';
import type {
  DesktopChoices,
  DesktopFacts,
  InstallationFacts,
} from '../../domain/api/installation.ts';
import type { ManagedSettings } from '../../domain/managed-settings.ts';

export interface Logger {
  info(message: string): void;
  warn(message: string, error?: unknown): void;
  error(message: string, error?: unknown): void;
}

/** A part of the host that may be in another process, so its answers are to be awaited. */
export type Remote<Part> = {
  [Name in keyof Part]: Part[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Answer | Promise<Answer>
    : never;
};

/** Protects the sign-in tokens on disk. */
export interface Vault {
  seal(text: string): Buffer;
  /** Null when it cannot be opened, as after the loss of a keychain. */
  open(sealed: Buffer): string | null;
}

/** What only the desktop app has. */
export interface Desktop {
  facts(): DesktopFacts;
  choose(changes: Partial<DesktopChoices>): void;
  checkForUpdate(): void;
  restart(): void;
  /** The listener takes the place of the last one. */
  onChange(listener: () => void): void;
}

/** This copy of the app, as the Settings page shows it. */
export interface Installation {
  facts: Omit<InstallationFacts, 'managed' | 'desktop'>;
  desktop?: Remote<Omit<Desktop, 'onChange'>> & Pick<Desktop, 'onChange'>;
  /** `desk` is the desk's own part of the report. */
  diagnostics(desk: object): Promise<BridgeFile>;
}

/** What the desk needs from whatever runs it: Electron, the browser host, the command line, a test. */
export interface Host {
  log: Logger;
  vault: Remote<Vault>;
  /** What the company's policy sets. */
  managed?: ManagedSettings;
  installation?: Installation;
  /** Opens an address, which the desk has vetted, in the system's browser or mail program. */
  openExternal(url: string): Promise<void>;
}
