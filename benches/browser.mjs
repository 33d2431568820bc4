// Measures the release build in Chromium. Name parts to run only those: node benches/browser.mjs keys
import { browser, server } from "./browser/harness.mjs";

const PARTS = ["start", "keys", "long-tasks", "pdfs", "replays"];
const chosen = process.argv.slice(2);

for (const part of chosen.length > 0 ? chosen : PARTS) await import(`./browser/${part}.mjs`);

await browser.close();
server.close();
