// Runs in Electron before the app, and keeps it from opening its window until Playwright is there.
const { once } = require('node:events');
const { app } = require('electron');

const ready = Promise.all([app.whenReady(), once(app, 'playwright-attached')]);
app.whenReady = async () => void (await ready);
