// The only script that index.html holds as it is. It runs the others, which are embedded CommonJS chunks.
import { embeddedText } from './core/embedded.ts';

type Exports = Record<string | symbol, unknown>;

const chunks = new Map<string, Exports>();

function run(name: string, exports: Exports): Exports {
  chunks.set(name, Object.setPrototypeOf(exports, null));
  new Function('exports', 'require', embeddedText(name))(exports, requireLazily);
  return exports;
}

/** A chunk runs when one of its exports is first read, so an import costs nothing until it is used. */
function requireLazily(path: string): Exports {
  const name = path.replace('./', '');
  const exports: Exports =
    chunks.get(name) ?? Object.create(new Proxy({}, { get: (_, key) => run(name, exports)[key] }));
  chunks.set(name, exports);
  return exports;
}

run('main.js', {});
