// The worker's side of a SandboxedWorker.
import type { Calls, FromWorker } from './messages.ts';

let port: MessagePort | undefined;

const send = (message: FromWorker): void => port?.postMessage(message);

export function serve(calls: Calls): void {
  self.onmessage = ({ ports: [given] }) => {
    if (!given) return;
    port = given;
    port.onmessage = async ({ data: { name, argument } }) => {
      try {
        send({ reply: await calls[name]?.(argument as never) });
      } catch (error) {
        send({ error: String(error) });
      }
    };
    send('ready');
  };
}
