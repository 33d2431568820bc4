// Registers the offline worker of a release build, offers each new deploy when it is ready, and says if the site has moved.
(() => {
  function serviceWorkers() {
    try {
      return navigator.serviceWorker;
    } catch {
      // A sandboxed frame may not even ask.
      return undefined;
    }
  }

  const workers = serviceWorkers();
  if (!workers) return;
  const firstWorker = workers.controller;

  /** The worker copies the app's files from the browser's cache, so it waits for them to arrive. */
  const appHasArrived = new Promise((arrived) => {
    for (const event of ["started", "startfailed"]) addEventListener(event, arrived);
  });

  addEventListener("DOMContentLoaded", async () => {
    const offer = /** @type {HTMLElement} */ (document.getElementById("update"));
    if (!offer.dataset.worker) return;
    await appHasArrived;

    // The worker answers only if it has. The notice comes once, so that Later puts it away.
    const askIfMoved = () => workers.controller?.postMessage("has the site moved?");
    const notice = /** @type {HTMLElement} */ (document.getElementById("moved"));
    workers.addEventListener("message", () => (notice.hidden = false), { once: true });
    askIfMoved();

    const registration = await workers.register(offer.dataset.worker).catch(() => undefined);
    if (!registration) return;

    // A new build is either waiting, or has taken over because another tab accepted it.
    const offerIfNew = () => {
      if (workers.controller && (registration.waiting || (firstWorker && firstWorker !== workers.controller))) offer.hidden = false;
    };
    const watchInstalling = () => registration.installing?.addEventListener("statechange", offerIfNew);
    offerIfNew();
    watchInstalling();
    registration.addEventListener("updatefound", watchInstalling);
    workers.addEventListener("controllerchange", offerIfNew);

    offer.querySelector(".primary")?.addEventListener("click", () => {
      if (!registration.waiting) return location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    });

    // An installed app can stay open for weeks without loading a page.
    const check = () => void registration.update().catch(askIfMoved);
    document.addEventListener("visibilitychange", () => document.hidden || check());
    addEventListener("online", check);
  });
})();
