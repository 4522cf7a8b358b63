import { createStore, get, set } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import { freshStorage } from '../../../tests/unit/helpers.ts';
import { Documents } from './documents.ts';

const NOTES = { name: 'notes', empty: {} };

async function tab() {
  const documents = new Documents();
  await documents.open();
  return documents;
}

const write = (documents, fields) => documents.apply(documents.edit(NOTES, 'a', (now) => ({ ...now, ...fields })));

beforeEach(freshStorage);

test('tabs that write to one document at any moments all keep their own fields', async () => {
  const tabs = [await tab(), await tab(), await tab()];
  const expected = {};
  let chance = 7;
  for (let step = 0; step < 200; step++) {
    chance = (chance * 48271) % 2147483647;
    const fields = { [`${chance % 3} ${chance % 5}`]: chance % 4 ? step : undefined };
    write(tabs[chance % 3], fields);
    Object.assign(expected, fields);
    if (chance % 7 === 0) await tabs[chance % 2].save();
  }
  await Promise.all(tabs.map((documents) => documents.save()));
  expect((await tab()).get(NOTES, 'a')).toEqual(expected);
  for (const documents of tabs) await expect.poll(() => documents.get(NOTES, 'a')).toEqual(expected);
});

test('what a later release has stored is neither shown nor written over', async () => {
  const [store, later] = [createStore('leitai', 'documents'), { version: 2, kind: NOTES, id: 'a', content: { x: 1 } }];
  await set('notes/a', later, store);
  const documents = await tab();
  expect(documents.get(NOTES, 'a')).toEqual({});
  write(documents, { x: 2 });
  expect([await documents.save(), documents.isUnsaved.value, await get('notes/a', store)]).toEqual([
    false,
    true,
    later,
  ]);
});
