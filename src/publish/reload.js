// Reloads a preview when the guide has changed. It asks again and again, because a browser
// has only six connections to a server, and tabs that each held one open would use them up.
{
  const { address = "", version } = document.currentScript?.dataset ?? {};
  const PAUSE_MS = 150;

  /** @returns {Promise<boolean>} */
  const hasChanged = async () => {
    try {
      const reply = await fetch(address);
      return reply.ok && (await reply.text()) !== version;
    } catch {
      // The server is stopped, and may be started again.
      return false;
    }
  };

  const watch = async () => {
    if (await hasChanged()) {
      location.reload();
    } else {
      setTimeout(watch, PAUSE_MS);
    }
  };
  watch();
}
