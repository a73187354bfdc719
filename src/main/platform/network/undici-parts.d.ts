// undici has types for its index only.

declare module 'undici/lib/dispatcher/agent.js' {
  export { Agent as default } from 'undici';
}

declare module 'undici/lib/global.js' {
  export { setGlobalDispatcher } from 'undici';
}
