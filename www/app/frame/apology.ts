import { nearestLanguage } from '../../ui/i18n/tags.ts';

/** For a browser that cannot run WebAssembly, and so cannot unpack the catalogues either. */
export function apologise(): void {
  const all: Record<string, string[]> = JSON.parse(document.getElementById('apology')?.textContent ?? '');
  const [name, words] = all[navigator.languages.map(nearestLanguage).find(Boolean) ?? 'en'] ?? [];
  const main = Object.assign(document.createElement('main'), { className: 'apology' });
  main.append(Object.assign(document.createElement('h1'), { textContent: name }));
  main.appendChild(Object.assign(document.createElement('p'), { textContent: words })).setAttribute('role', 'alert');
  document.getElementById('app')?.replaceChildren(main);
}
