import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseList } from './list-file';

test('reads version 1, where the hint is the translation', async () => {
  const list = await parseList(`<?xml version="1.0"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">
<kvtml title="Pets &amp; pests">
  <!-- <e><o>old</o></e> -->
  <e><o l="en">caf&#233; cat</o><t><![CDATA[<purrs>]]></t></e>
  <e><o>101</o></e>
</kvtml>`);
  expect(list).toMatchObject({
    name: 'Pets & pests',
    entries: [{ secret: 'café cat', clue: '<purrs>' }],
    skipped: [{ line: 5, text: '101' }]
  });
});

test('reads version 2, whose lessons also hold entry tags', async () => {
  const xml = `<kvtml version="2.0"><information><title>Pets</title></information><entries>
    <entry id="0">
      <translation id="1"><text>chat</text></translation>
      <translation id="0"><text>cat</text><comparison><text>cattier</text></comparison></translation>
    </entry></entries><lessons><container><entry id="0"/></container></lessons></kvtml>`;
  expect(await parseList(xml)).toMatchObject({
    name: 'Pets',
    entries: [{ secret: 'cat', clue: 'chat' }]
  });
  expect((await parseList(xml, { secretColumn: 2 })).entries).toEqual([
    { secret: 'chat', clue: 'cat' }
  ]);
});

test('a file cut anywhere is refused', async () => {
  const xml = readFileSync('tests/fixtures/lists/khangman.kvtml', 'utf8').trim();
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: xml.indexOf('<entries'), max: xml.length - 1 }),
      async (length) => {
        expect((await parseList(xml.slice(0, length))).problem).toEqual({ code: 'damagedKvtml' });
      }
    )
  );
  expect((await parseList(xml.replace('</text>', ''))).problem).toEqual({ code: 'damagedKvtml' });
});

test('tags nested without end are refused', async () => {
  const xml = `<kvtml>${'<e>'.repeat(200_000)}</kvtml>`;
  expect((await parseList(xml)).problem).toEqual({ code: 'damagedKvtml' });
});

test('a line keeps its number below emoji', async () => {
  const xml = `<kvtml>\n<e><o>cat</o><t>${'🐈'.repeat(40)}</t></e>\n\n<e><o>101</o></e>\n</kvtml>`;
  expect((await parseList(xml)).skipped).toMatchObject([{ line: 4, text: '101' }]);
});

test('a bare ampersand is text, and so is an entity that the file defines for itself', async () => {
  const list = await parseList(`
<?xml version="1.0"?><!DOCTYPE kvtml [<!ENTITY own "expanded">]>
<kvtml><e><o>Tom & Jerry</o><t>&own; <![CDATA[R&B]]></t></e></kvtml>`);
  expect(list.entries).toEqual([{ secret: 'Tom & Jerry', clue: '&own; R&B' }]);
});
