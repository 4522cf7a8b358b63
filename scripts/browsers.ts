// Finds the browsers that the tests drive, and installs them where it can.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { chromium, type LaunchOptions } from '@playwright/test';
import { CACHE, conda, fail, succeeds } from './shell.ts';

const isRoot = process.getuid?.() === 0;
const FONTS = ['fonts-noto-cjk', 'fonts-inter'];

const CHROME_109_FOLDER = join(CACHE, 'chrome-109');
export const CHROME_109 = join(CHROME_109_FOLDER, 'chromium');

export function onPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function chromiumPath(): string | undefined {
  return (
    process.env.LEITAI_CHROMIUM ??
    onPath('chromium', 'chromium-browser', 'google-chrome') ??
    [chromium.executablePath()].find(existsSync)
  );
}

const headlessShell = () => process.env.LEITAI_CHROMIUM ?? onPath('chromium-headless-shell');

export function chromiumOptions(executablePath = chromiumPath(), ...moreArgs: string[]): LaunchOptions {
  const offline = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
  return { executablePath, args: [...offline, '--no-first-run', ...moreArgs] };
}

/**
 * The headless shell is the same engine without the browser's windows, and takes far less CPU. Only with its crash
 * reporter does it handle the signal by which wasm's stray memory accesses are caught.
 */
export function testChromiumOptions(): LaunchOptions {
  const shell = headlessShell();
  // A test is over before optimising most of Clang would pay.
  const optimisesLess = '--js-flags=--wasm-tiering-budget=300000000';
  return shell ? chromiumOptions(shell, '--enable-crash-reporter', optimisesLess) : chromiumOptions();
}

/** System packages are installed only where that needs no password. */
export function apt(packages: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const get = (args: string[]) => succeeds('apt-get', ['-qq', ...args], env);
  return (
    isRoot && !!onPath('apt-get') && get(['update']) && get(['install', '-y', '--no-install-recommends', ...packages])
  );
}

export function needChromium(): void {
  if (!chromiumPath() && !apt(['chromium', ...FONTS])) succeeds('playwright', ['install', 'chromium']);
  if (!chromiumPath()) fail('The tests need Chromium or Chrome. Install it, or set LEITAI_CHROMIUM to its path.');
}

export function installTestChromium(): void {
  if (!headlessShell() && !apt(['chromium-headless-shell', ...FONTS])) needChromium();
}

/** Whether it can be had. It is the last Chrome for Windows 7, and this package holds its build for Linux. */
export function installChrome109(): boolean {
  if (existsSync(CHROME_109)) return true;
  if (process.platform !== 'linux' || process.arch !== 'x64') return false;
  const flags = ['--prefix', CHROME_109_FOLDER, '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!succeeds('npm', ['install', ...flags, '@sparticuz/chromium@109.0.6'])) return false;
  const packed = readFileSync(join(CHROME_109_FOLDER, 'node_modules/@sparticuz/chromium/bin/chromium.br'));
  writeFileSync(CHROME_109, brotliDecompressSync(packed), { mode: 0o755 });
  return true;
}

/** Tells the tests where WebKit's driver and Firefox 115 are, as far as they can be had. */
export function otherBrowsers(): Record<string, string | undefined> {
  if (process.platform !== 'linux') return {};
  if (!onPath('WebKitWebDriver') || !onPath('xvfb-run'))
    apt(['webkit2gtk-driver', 'xvfb', 'xauth', 'libdbus-glib-1-2', 'libgtk-3-0', 'libasound2', 'libxtst6']);
  return {
    LEITAI_WEBKIT: onPath('xvfb-run') && onPath('WebKitWebDriver'),
    LEITAI_FIREFOX: conda('firefox-115', ['firefox=115.14.0esr', 'geckodriver'], 'geckodriver'),
  };
}
