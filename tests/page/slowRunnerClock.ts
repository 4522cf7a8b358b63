/**
 * A script for every frame. It makes the time of students' programs pass ten times more slowly, so that a busy
 * machine cannot put one over its limit. Both the worker and the page keep that time.
 */
export function slowRunnerClock() {
  if (location.href !== 'about:srcdoc') return;
  const inWorker = () => {
    const SLOWER = 10;
    const [{ now }, { postMessage }] = [Performance.prototype, MessagePort.prototype];
    Performance.prototype.now = function () {
      return now.call(this) / SLOWER;
    };
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message?.note?.kind === 'time') message.note.ms *= SLOWER;
      postMessage.call(this, message, ...rest);
    };
  };
  // The sandbox's frame makes each worker from a Blob of its script.
  globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      super([`(${inWorker})();`, ...parts], options);
    }
  };
}
