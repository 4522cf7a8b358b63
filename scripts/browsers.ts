// Finds the browsers that the tests drive, and installs them where it can.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';
import { conda, fail, succeeds } from './shell.ts';

const isRoot = process.getuid?.() === 0;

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

export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: chromiumPath(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-first-run'],
  };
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
  if (!chromiumPath() && !apt(['chromium', 'fonts-noto-cjk', 'fonts-inter']))
    succeeds('playwright', ['install', 'chromium']);
  if (!chromiumPath()) fail('The tests need Chromium or Chrome. Install it, or set LEITAI_CHROMIUM to its path.');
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
