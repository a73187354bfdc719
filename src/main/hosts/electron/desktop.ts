import { app } from 'electron';
import type { Desktop } from '../../platform/host.ts';
import type { Choices } from './choices.ts';
import { Updates, type UpdatesOptions } from './updates.ts';

/** What the Settings page sees and changes of the desktop app. */
export function openDesktop(
  choices: Choices,
  parts: Omit<UpdatesOptions, 'isOn' | 'onChange'>,
): Desktop {
  let onChange = (): void => {};
  const updates = new Updates({
    ...parts,
    isOn: () => choices.current.updates,
    onChange: () => onChange(),
  });

  return {
    facts: () => ({
      choices: choices.current,
      restartNeeded: choices.current.gpu !== choices.atStart.gpu,
      update: updates.state,
    }),
    choose(changes) {
      choices.choose(changes);
      onChange();
    },
    checkForUpdate: () => void updates.check(),
    restart() {
      if (updates.installAndRestart()) return;
      // An AppImage's own program is inside a mount that ends with this process.
      const { APPIMAGE: execPath } = process.env;
      app.relaunch(execPath ? { execPath, args: process.argv.slice(1) } : undefined);
      app.quit();
    },
    onChange: (listener) => void (onChange = listener),
  };
}
