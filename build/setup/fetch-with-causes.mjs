// Preloaded into Electron's installer, which otherwise reports every failed download as just "fetch failed".
import { messageOf } from "./system.mjs";

const plainFetch = globalThis.fetch;
/** @param {Parameters<typeof fetch>} request */
globalThis.fetch = (...request) =>
  plainFetch(...request).catch((error) => {
    throw new Error(messageOf(error));
  });
