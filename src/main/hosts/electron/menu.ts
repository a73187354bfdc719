import {
  app,
  clipboard,
  Menu,
  type MenuItemConstructorOptions as Item,
  type WebContents,
} from 'electron';
import { linkTo } from '../../../domain/app-links.ts';
import type { AppWindow } from './window.ts';

const mac = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };
const COPY_LINK = 'copy-link';

function template(window: AppWindow, saveDiagnostics: () => Promise<void>): Item[] {
  const screen = (label: string, route: string, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => window.show(route),
  });
  const settings = screen('Settings…', '/settings', 'CmdOrCtrl+,');
  const appMenu: Item[] = mac
    ? [{ role: 'about' }, LINE, settings, LINE, { role: 'services' }, LINE, { role: 'hide' }]
    : [settings];
  if (mac) appMenu.push({ role: 'hideOthers' }, { role: 'unhide' });

  const view: Item[] = [{ role: 'resetZoom' }, { role: 'zoomIn' }, { role: 'zoomOut' }];
  // The plus key is Shift and =, which nobody presses to zoom.
  view.push({ role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false });
  view.push(LINE, { role: 'togglefullscreen' });
  if (!app.isPackaged) view.push(LINE, { role: 'reload' }, { role: 'toggleDevTools' });

  const go: Item[] = [
    {
      label: 'Back',
      accelerator: mac ? 'Cmd+[' : 'Alt+Left',
      click: () => window.page?.navigationHistory.goBack(),
    },
    {
      label: 'Forward',
      accelerator: mac ? 'Cmd+]' : 'Alt+Right',
      click: () => window.page?.navigationHistory.goForward(),
    },
    LINE,
    screen('Home', '/', 'CmdOrCtrl+1'),
    screen('Cart', '/multi-step-checkout', 'CmdOrCtrl+2'),
    screen('My Orders', '/my-orders', 'CmdOrCtrl+3'),
    screen('My Wishlist', '/wishlist', 'CmdOrCtrl+4'),
    LINE,
    {
      id: COPY_LINK,
      label: 'Copy Link to This Product or Order',
      accelerator: 'CmdOrCtrl+Shift+L',
      enabled: false,
      click: () => void clipboard.writeText(linkTo(window.route) ?? ''),
    },
  ];

  const help: Item[] = [
    screen('Questions and Answers', '/faq'),
    screen('Contact Us', '/contact-us'),
    LINE,
    { label: 'Save Diagnostics…', click: () => void saveDiagnostics() },
  ];
  if (!mac) help.push(LINE, { role: 'about', label: 'About Wholesale' });

  return [
    { label: mac ? app.name : '&File', submenu: [...appMenu, LINE, { role: 'quit' }] },
    ...(mac ? [{ role: 'fileMenu' } as const] : []),
    { role: 'editMenu' },
    { label: '&View', submenu: view },
    { label: '&Go', submenu: go },
    ...(mac ? [{ role: 'windowMenu' } as const] : []),
    { label: '&Help', role: 'help', submenu: help },
  ];
}

function offerEditing(page: WebContents): void {
  page.on('context-menu', (_, { isEditable, selectionText, editFlags }) => {
    const copy: Item = { role: 'copy', enabled: editFlags.canCopy };
    const editing: Item[] = [
      { role: 'cut', enabled: editFlags.canCut },
      copy,
      { role: 'paste', enabled: editFlags.canPaste },
      LINE,
      { role: 'selectAll' },
    ];
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? editing : [copy]).popup();
  });
}

/** Call it before the window opens. */
export function installMenus(window: AppWindow, saveDiagnostics: () => Promise<void>): void {
  const menu = Menu.buildFromTemplate(template(window, saveDiagnostics));
  Menu.setApplicationMenu(menu);
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });

  const followRoute = (): void => {
    menu.getMenuItemById(COPY_LINK)!.enabled = linkTo(window.route) !== null;
  };
  app.on('browser-window-created', (_, opened) => {
    offerEditing(opened.webContents);
    opened.webContents.on('did-navigate', followRoute).on('did-navigate-in-page', followRoute);
    opened.once('closed', followRoute);
  });
}
