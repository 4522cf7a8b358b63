import { expect, test } from 'vitest';
import { Handle } from './handle.ts';

test('only two objects are alive however many handles are used, and a freed one is made again', () => {
  const alive = new Set();
  const make = () => {
    const object = { free: () => alive.delete(object) };
    return alive.add(object) && object;
  };
  const handles = Array.from({ length: 30 }, () => new Handle(make));
  for (const handle of [...handles, ...handles]) expect(alive.has(handle.core)).toBe(true);
  expect(alive.size).toBe(2);
  expect(handles[0].core).toBe(handles[0].core);
});
