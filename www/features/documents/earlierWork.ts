// The keys of `localStorage` under which the first release kept work.
import { storedKeys } from '../../core/storage.ts';

export const EARLIER_KEYS = {
  lesson: /^lesson(?:-(\d+|removed))?$/,
  draft: /^code:([^:]+):/,
  class: /^class:([^:]+)$/,
};

export const hasEarlierWork = (): boolean =>
  storedKeys('localStorage').some((key) => Object.values(EARLIER_KEYS).some((pattern) => pattern.test(key)));
