// Handing a file or a text to the browser, which may refuse either.
import { csvRow } from '../../core/core.ts';

/** Whether the browser took it. One that blocks downloads may take it and drop it without a word. */
export function save(name: string, content: BlobPart): boolean {
  try {
    const url = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
    return true;
  } catch {
    return false;
  }
}

/** The byte-order mark makes Excel read it as UTF-8. */
export function csvText(rows: string[][]): string {
  return `\ufeff${rows.map((row) => csvRow(row)).join('')}`;
}

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A school's own server is often plain http, which has no clipboard API.
    const put = (event: ClipboardEvent) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', put);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', put);
    return copied;
  }
}
