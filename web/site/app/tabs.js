// One tab at a time can hold the database. The one opened last asks for it.

const NAME = "shudu";
const ASK_EVERY_MS = 500;
const PATIENT_ASKS = 6;

/**
 * Resolves, once this tab has the turn, to a function that gives the turn up.
 * @param {(why: "otherTabSilent" | "otherTabUnsaved") => void} explainWait
 * @param {() => Promise<boolean | undefined>} giveWay stops this tab's game, unless that would lose
 *   moves; undefined while the game is starting
 * @returns {Promise<() => void>}
 */
export function takeTurn(explainWait, giveWay) {
  const channel = new BroadcastChannel(NAME);
  let unanswered = 0;
  channel.onmessage = ({ data }) => {
    if (data !== "unsaved") return;
    unanswered = 0;
    explainWait("otherTabUnsaved");
  };
  const ask = () => {
    channel.postMessage("wanted");
    if (++unanswered > PATIENT_ASKS) explainWait("otherTabSilent");
  };
  const asking = setInterval(ask, ASK_EVERY_MS);
  ask();

  return new Promise((granted, refused) => {
    const hold = () =>
      new Promise((release) => {
        clearInterval(asking);
        const giveUp = () => {
          channel.onmessage = null;
          release(undefined);
        };
        channel.onmessage = async ({ data }) => {
          if (data !== "wanted") return;
          const hasStopped = await giveWay();
          if (hasStopped) giveUp();
          else if (hasStopped === false) channel.postMessage("unsaved");
        };
        granted(giveUp);
      });
    navigator.locks.request(NAME, hold).catch((error) => {
      clearInterval(asking);
      refused(error);
    });
  });
}
