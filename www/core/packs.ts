// What is too heavy for the page lies beside it, in lab/. A page on file:// can load those only as classic scripts.

declare global {
  /** Each pack's script puts its value here, under the pack's name: data, or a function that gives its exports. */
  var leitaiPacks: Record<string, unknown> | undefined;
}

/** The pack `contents`. */
export interface LabContents {
  packs: string[];
  licences: string;
}

/** The whole text of a pack's file. It follows from the value, so the page can write a file that it cannot read. */
export const packScript = (name: string, expression: string): string =>
  `leitaiPacks[${JSON.stringify(name)}]=${expression};\n`;

const taking = new Map<string, Promise<unknown>>();
const loading = new Map<string, Promise<unknown>>();

function run(name: string): Promise<unknown> {
  globalThis.leitaiPacks ??= {};
  const packs = globalThis.leitaiPacks;
  const script = Object.assign(document.createElement('script'), { src: `lab/${name}.js`, charset: 'utf-8' });
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      resolve(packs[name]);
      delete packs[name];
      taking.delete(name);
    };
    document.head.append(script);
  });
}

/** The value of `lab/<name>.js`, loaded afresh and not kept; nothing if it is missing or cannot be read. */
export function takePack<Value>(name: string): Promise<Value | undefined> {
  if (!taking.has(name)) taking.set(name, run(name));
  return taking.get(name) as Promise<Value | undefined>;
}

/** What a pack of code exports. */
export function loadPack<Pack>(name: string): Promise<Pack | undefined> {
  const start = (pack: (() => Pack) | undefined) => {
    // A missing pack may be there at the next try.
    if (!pack) loading.delete(name);
    return pack?.();
  };
  if (!loading.has(name)) loading.set(name, takePack<() => Pack>(name).then(start));
  return loading.get(name) as Promise<Pack | undefined>;
}
