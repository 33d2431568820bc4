// How soon the app is playable, on a first visit and from the cache.
import { inNewProfile, percentile, report, server } from "./harness.mjs";

async function firstVisit(page, address) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
  server.sent.length = 0;
  await page.goto(server.url + address);
  const playable = await page.evaluate(() => window.playable);
  await session.send("Network.disable");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const [painted, shift] = await page.evaluate(() => [performance.getEntriesByName("first-contentful-paint")[0].startTime, window.shift]);
  const offlineWorker = server.sent.findIndex(({ path }) => path.endsWith("sw.js"));
  const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);
  return { painted, playable, shift, bytes: total(server.sent.slice(0, offlineWorker)), later: total(server.sent.slice(offlineWorker)) };
}

console.log("A first visit at 1.6 Mbit/s with 150 ms latency (median of 5)");
for (const address of ["", "game/42/10/10", "dungeon/42/10", "worksheet/42", "learn"]) {
  const visits = [];
  while (visits.length < 5) visits.push(await inNewProfile((page) => firstVisit(page, address)));
  const median = (key) => percentile(visits.map((visit) => visit[key]), 0.5);
  const times = `painted ${median("painted").toFixed(0)} ms, playable ${median("playable").toFixed(0)} ms`;
  console.log(`  /${address.padEnd(16)}${(median("bytes") / 1000).toFixed(1)} KB and ${(median("later") / 1000).toFixed(1)} KB later, ${times}, layout shift ${median("shift").toFixed(3)}`);
}

console.log("With the app cached");
await inNewProfile(async (page) => {
  await page.goto(server.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const times = [];
  while (times.length < 9) {
    await page.goto(`${server.url}game/7/1000/1000`);
    times.push(await page.evaluate(() => window.playable));
  }
  report("/game/7/1000/1000 playable (median of 9)", `${percentile(times, 0.5).toFixed(0)} ms`);
});
