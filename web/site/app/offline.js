// A new version is fetched during play, and takes over only before a game starts.

/** Reloads the page, and then never resolves, if a new version is waiting. */
export async function switchToNewVersion() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const waiting = registration?.waiting;
  if (!waiting || !registration.active) return;
  await new Promise(() => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  });
}

export async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // An installed game may stay open for weeks.
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  } catch {
    // The browser allows none here, and the game needs the network to start.
  }
}
