import { setting } from '../../core/storage.ts';
import { type Link, toHash } from './link.ts';

/** Where the class's own copy of the page is, if the teacher has said. */
export const classAddress = setting('class-address');

/** A whole address for someone else to open. With no class address, it leads to `page`. */
export function sharedAddress(link: Link, page = location.href): string {
  const typed = classAddress.value.trim();
  const base = typed ? typed.replace(/^(?![a-z]+:\/\/)/i, 'http://') : page;
  return base.replace(/#.*/s, '') + toHash(link);
}
