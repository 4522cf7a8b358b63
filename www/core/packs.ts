// What is too heavy for the page lies beside it, in lab/. A page on file:// can load those only as classic scripts.

declare global {
  /** Each pack's script puts what it exports here, under the pack's name. */
  var leitaiPacks: Record<string, unknown> | undefined;
}

const loading = new Map<string, Promise<unknown>>();

function load(name: string): Promise<unknown> {
  const script = Object.assign(document.createElement('script'), { src: `lab/${name}.js` });
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      const pack = globalThis.leitaiPacks?.[name];
      // A missing pack may be there at the next try.
      if (!pack) loading.delete(name);
      resolve(pack);
    };
    document.head.append(script);
  });
}

/** For a pack that is too large to keep: it is loaded afresh each time. */
export async function takePack<Pack>(name: string): Promise<Pack | undefined> {
  const pack = await load(name);
  delete globalThis.leitaiPacks?.[name];
  return pack as Pack | undefined;
}

/** What `lab/<name>.js` exports; nothing if it is missing or this browser cannot read it. */
export function loadPack<Pack>(name: string): Promise<Pack | undefined> {
  if (!loading.has(name)) loading.set(name, load(name));
  return loading.get(name) as Promise<Pack | undefined>;
}
