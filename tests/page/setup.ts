// What the browser tests need beside the built page.
import { installTestChromium } from '../../scripts/browsers.ts';
import { run } from '../../scripts/shell.ts';

export default function setup() {
  installTestChromium();
  // This builds the command just as `cargo test` does. `cargo build` may pick other features, and so build it again.
  run('cargo', ['test', '--locked', '--quiet', '--no-run', '--test', 'command']);
}
