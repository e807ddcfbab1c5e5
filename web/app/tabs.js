const LOCK = "tictactoe";
// After a reload, the page that went before may hold the lock a moment longer.
const HANDOVER_MS = 1000;

/**
 * Takes the lock for as long as the page lives.
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function hold(options) {
  return new Promise((resolve, reject) => {
    const keep = (/** @type {Lock | null} */ lock) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    navigator.locks.request(LOCK, options, keep).catch(reject);
  });
}

/** Whether this tab may save. Where there are no locks it may try: the store checks before it overwrites. */
export async function isFirstTab() {
  try {
    if (await hold({ ifAvailable: true })) return true;
  } catch {
    return true;
  }
  return hold({ signal: AbortSignal.timeout(HANDOVER_MS) }).catch(() => false);
}
