// A worker that can reach nothing. It is made in a frame that has no origin, and so no storage, and it inherits
// that frame's content security policy, which allows no network and no new script.
import frameSource from './frame.html?raw';
import type { Calls, FromWorker } from './messages.ts';

const FRAME_MS = 120_000;

let frame: Promise<Window> | undefined;

function openFrame(): Promise<Window> {
  const element = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: frameSource });
  element.setAttribute('sandbox', 'allow-scripts');
  return new Promise((resolve) => {
    element.onload = () => resolve(element.contentWindow as Window);
    document.head.append(element);
  });
}

export class SandboxedWorker<Service extends Calls> {
  private readonly control = new MessageChannel();
  private readonly channel = new MessageChannel();
  private waiting: { resolve(reply: unknown): void; reject(error: Error): void } | undefined;
  private failure: Error | undefined;

  constructor(script: Uint8Array) {
    // A policy of the host's, or an extension, can keep the frame's script from running, without a word.
    const silence = setTimeout(() => this.end(new Error('The sandbox did not start.')), FRAME_MS);
    this.control.port1.onmessage = ({ data }) => this.end(new Error(String(data)));
    this.channel.port1.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data === 'ready') clearTimeout(silence);
      else if ('error' in data) this.end(new Error(data.error));
      else this.waiting?.resolve(data.reply);
    };
    frame ??= openFrame();
    void frame.then((window) => window.postMessage(script, '*', [this.control.port2, this.channel.port2]));
  }

  get hasEnded(): boolean {
    return !!this.failure;
  }

  /** One call at a time. A call that throws ends the worker. */
  call<Name extends keyof Service>(
    name: Name,
    argument: Parameters<Service[Name]>[0],
    transfer: Transferable[] = [],
  ): Promise<Awaited<ReturnType<Service[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting = { resolve, reject };
      this.channel.port1.postMessage({ name, argument }, transfer);
    });
  }

  /** Stops the worker, and rejects the call that is under way. */
  end(reason: Error = new Error('The worker was stopped.')): void {
    if (this.failure) return;
    this.failure = reason;
    this.control.port1.postMessage('end');
    this.control.port1.onmessage = null;
    this.channel.port1.close();
    this.waiting?.reject(reason);
  }
}
