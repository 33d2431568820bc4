// Registers the offline worker of a release build, and offers each new deploy when it is ready.
addEventListener("load", async () => {
  const offer = /** @type {HTMLElement} */ (document.getElementById("update"));
  if (!offer.dataset.worker || !("serviceWorker" in navigator)) return;

  // The worker copies the app's files from the browser's cache, so it waits for them to arrive.
  await new Promise((arrived) => {
    if (document.querySelector("#app main, #failure:not([hidden])")) arrived(null);
    for (const event of ["TrunkApplicationStarted", "error"]) addEventListener(event, arrived, true);
  });
  const registration = await navigator.serviceWorker.register(offer.dataset.worker).catch(() => undefined);
  if (!registration) return;

  const offerIfReady = () => {
    if (registration.waiting && navigator.serviceWorker.controller) offer.hidden = false;
  };
  const watchInstalling = () => registration.installing?.addEventListener("statechange", offerIfReady);
  offerIfReady();
  watchInstalling();
  registration.addEventListener("updatefound", watchInstalling);

  offer.querySelector(".primary")?.addEventListener("click", () => {
    // Another tab may have taken the update already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  });

  // An installed app can stay open for weeks without loading a page.
  const check = () => void registration.update().catch(() => undefined);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
});
