import { Notification } from 'electron';
import type { MainSide } from './desk/channel.ts';
import type { AppWindow } from './window.ts';

const KEPT = 20;

/** The desk's news becomes a system notification while the user is not looking at the window. */
export function newsNotifier(window: AppWindow): MainSide['notify'] {
  // One that is garbage-collected no longer hears its click.
  let shown: Notification[] = [];
  return (event) => {
    if (window.isFocused || !Notification.isSupported()) return;
    // Linux's notification servers read the body as markup.
    const body = process.platform === 'linux' ? asMarkup(event.body) : event.body;
    const notification = new Notification({ title: event.title, body });
    notification.on('click', () => window.show(event.route));
    notification.show();
    shown = [...shown.slice(1 - KEPT), notification];
  };
}

function asMarkup(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
